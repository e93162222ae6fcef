//! Compares lists of schemas.

use std::collections::VecDeque;

use foldhash::HashMap;

use super::{Effect, Flat, Side, Spot, Step, Walk, effect::allows_null, flat::weight, keywords::Role};
use crate::json::{
    Node,
    canonical::{Order, canonical},
};

impl<'a> Walk<'a, '_> {
    pub(super) fn branches(&mut self, spot: &Spot, key: &str, old: Node<'a>, new: Node<'a>) -> Step {
        let (olds, news): (Vec<_>, Vec<_>) = (old.items().collect(), new.items().collect());
        self.spend(olds.len() + news.len())?;
        let by_position = Role::of(key) == Role::Items;
        let partners = match by_position {
            true => (0..news.len()).map(|at| (at < olds.len()).then_some(at)).collect(),
            false => self.partners(&olds, &news)?,
        };
        for (partner, &branch) in partners.iter().zip(&news) {
            if let &Some(at) = partner {
                self.visit(
                    if by_position { spot.inside("", &format!("[{at}]")) } else { spot.clone() },
                    olds[at],
                    branch,
                );
            }
        }

        let matched = partners.iter().flatten().count();
        let (added, removed) = (matched < news.len(), matched < olds.len());
        if !added && !removed && partners.is_sorted() {
            return Ok(());
        }
        let effect = match key {
            "anyOf" | "oneOf" => Effect { wider: added, breaks: removed },
            _ => Effect { wider: removed, breaks: added },
        };
        self.keyword(spot, key, [Some(old), Some(new)], new, effect)
    }

    /// For each new branch the old one that it is: by its text, else by its type.
    fn partners(&mut self, olds: &[Node<'a>], news: &[Node<'a>]) -> Step<Vec<Option<usize>>> {
        let (old_keys, new_keys) = (self.keys(self.old, olds)?, self.keys(self.new, news)?);
        let (mut partners, mut taken) = (vec![None; news.len()], vec![false; olds.len()]);
        // Moving one of two equal branches behind a reference must not look like a new order.
        let in_place = old_keys.iter().map(|keys| &keys[1]).eq(new_keys.iter().map(|keys| &keys[1]));
        let indirect =
            olds.iter().chain(news).any(|branch| branch.descendants().any(|node| node.key() == Some("$ref")));
        for pass in usize::from(in_place && indirect)..2 {
            let mut waiting: HashMap<&str, VecDeque<usize>> = HashMap::default();
            (0..olds.len())
                .filter(|&at| !taken[at])
                .for_each(|at| waiting.entry(&old_keys[at][pass]).or_default().push_back(at));
            for (partner, keys) in partners.iter_mut().zip(&new_keys).filter(|(partner, _)| partner.is_none()) {
                *partner = waiting.get_mut(keys[pass].as_str()).and_then(VecDeque::pop_front);
                partner.iter().for_each(|&at| taken[at] = true);
            }
        }
        Ok(partners)
    }

    fn keys(&mut self, side: Side<'a>, branches: &[Node<'a>]) -> Step<Vec<[String; 2]>> {
        let keys = |&branch: &Node<'a>| {
            let flat = self.flatten(side, branch)?;
            self.spend(weight(branch) + flat.get("type").map_or(0, weight))?;
            let spell = |node| canonical(node, Order::SetsSorted);
            Ok([spell(branch), flat.get("type").map(spell).unwrap_or_default()])
        };
        branches.iter().map(keys).collect()
    }

    /// Where one side has made a schema one of several, reports that and leaves the schema itself to compare.
    pub(super) fn unwrap_choice(
        &mut self,
        spot: &Spot,
        old: &mut Flat<'a>,
        new: &mut Flat<'a>,
        holder: Node<'a>,
    ) -> Step<bool> {
        let lists = [old.alternatives(), new.alternatives()];
        let (side, wrapped, plain, list, effect) = match lists {
            [Some(list), None] => (self.old, old, new, list, Effect::BREAKS),
            [None, Some(list)] => (self.new, new, old, list, Effect::WIDER),
            _ => return Ok(false),
        };
        if wrapped.get("type").is_some() {
            return Ok(false);
        }
        let is_null = |branch: &Node| branch.len() == 1 && branch.get_str("type") == Some("null");
        let or_null = list.len() == 2 && list.items().filter(is_null).count() == 1;
        for branch in list.items().filter(|branch| branch.is_object() && !is_null(branch)) {
            let inner = self.flatten(side, branch)?;
            if or_null || (plain.get("type").is_some() && self.same(inner.get("type"), plain.get("type"))?) {
                wrapped.replace(list, inner);
                self.spend(plain.weight_of_values())?;
                let effect = if list.len() == 1 || (or_null && allows_null(plain)) { Effect::NONE } else { effect };
                return self.keyword(spot, list.key().unwrap_or_default(), lists, holder, effect).map(|()| true);
            }
        }
        Ok(false)
    }
}
