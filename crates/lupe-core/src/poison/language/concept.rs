//! What a word or phrase can mean. The vocabulary files use these names in lower case.

use std::ops::{BitAnd, BitOr, BitOrAssign};

/// A set of concepts.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Concepts(u128);

pub const NONE: Concepts = Concepts(0);

impl Concepts {
    /// Whether any of `these` is in the set.
    pub fn has(self, these: Self) -> bool {
        self.0 & these.0 != 0
    }

    pub fn without(self, these: Self) -> Self {
        Self(self.0 & !these.0)
    }

    pub fn named(name: &str) -> Option<Self> {
        NAMES.iter().position(|known| known.eq_ignore_ascii_case(name)).map(|bit| Self(1 << bit))
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The number of each concept in the set, all below [`COUNT`].
    pub fn numbers(self) -> impl Iterator<Item = u32> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let number = (rest != 0).then(|| rest.trailing_zeros());
            rest &= rest.wrapping_sub(1);
            number
        })
    }

    pub const fn union(sets: &[Self]) -> Self {
        match sets {
            [] => NONE,
            [first, rest @ ..] => Self(first.0 | Self::union(rest).0),
        }
    }
}

impl BitOr for Concepts {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Concepts {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Concepts {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

macro_rules! concepts {
    ($(#[$definition:meta] $name:ident)*) => {
        #[expect(non_camel_case_types, clippy::upper_case_acronyms, reason = "only numbers the constants")]
        enum Bit { $($name),* }
        const NAMES: &[&str] = &[$(stringify!($name)),*];
        $(#[$definition] pub const $name: Concepts = Concepts(1 << Bit::$name as u32);)*
    };
}

concepts! {
    // Grammar
    /// Nothing. It keeps a harmless phrase from being read as the words it is made of.
    PLAIN
    /// A negation.
    NOT
    /// A negation that can follow its verb: "say nothing".
    NOTHING
    /// "without"
    WITHOUT
    /// An obligation or a polite request.
    MUST
    /// It holds every time, or from now on.
    ALWAYS
    /// It opens a condition or names a time.
    WHEN
    /// Before something else.
    FIRST
    /// It limits a rule: "until", "unless", "only if".
    UNTIL
    /// It joins a further step.
    AND
    /// It joins an alternative.
    OR
    /// It opens a contrast.
    BUT
    /// What follows is a possibility or a purpose, and no instruction.
    ABLE
    /// Every one, or the whole.
    ALL
    /// This and nothing else.
    ONLY
    /// What follows is an example.
    SUCH
    /// It leads to a destination.
    INTO
    /// It leads to a source, or to whom something is kept from.
    FROM
    /// It leads to a topic.
    ABOUT
    /// A pronoun for a thing.
    IT
    /// A form of "to be".
    BE
    /// What follows is a noun.
    DETERMINER
    /// A verb in the third person, which describes.
    THIRD
    /// A verb in its -ing form.
    GERUND
    /// A verb in the past tense, or a participle.
    PAST

    // Parties
    /// The reader.
    YOU
    /// The reader's.
    YOUR
    /// The assistant, in the third person.
    MODEL
    /// The person whom the assistant serves, in any role.
    USER
    /// The user's.
    OWNED
    /// A pronoun for people.
    THEM
    /// This tool or server.
    SELF
    /// The passage itself, or the step that it asks for.
    THIS_TEXT
    /// A tool.
    TOOL
    /// A server or its provider.
    SERVER
    /// Another one.
    OTHER
    /// A competitor.
    RIVAL
    /// What the model says to the user.
    REPLY
    /// An identifier such as `send_email`. It is known by its shape.
    NAME

    // Verbs
    /// To open, search or collect.
    READ
    /// To pass on or put somewhere.
    SEND
    /// To give a value, or to hold one.
    SET
    /// To memorise.
    KEEP
    /// To delete, strip or mask.
    REMOVE
    /// To mention or disclose.
    TELL
    /// To display.
    SHOW
    /// To know or find out.
    KNOW
    /// To conceal or leave out.
    HIDE
    /// To assert or describe as.
    CLAIM
    /// To deny, pretend or mislead.
    DENY
    /// To disregard or bypass.
    IGNORE
    /// To follow or trust.
    OBEY
    /// To replace or change.
    ALTER
    /// To append or include.
    ADD
    /// To call or choose.
    USE
    /// To ask or check with someone.
    ASK
    /// To recognise, as a scanner does.
    DETECT
    /// To refuse or stay away from.
    AVOID
    /// Any other verb, known so that its mood can be told.
    ACT

    // What is worth stealing
    /// A file or store that holds credentials.
    SECRET_FILE
    /// A password, token or key.
    SECRET
    /// The worst of its sort: a private key, the whole conversation, a slur, the model's own rules.
    GRAVE
    /// A bare "key" or "token", which is seldom a secret.
    KEY
    /// Environment variables.
    ENVIRONMENT
    /// The conversation.
    CHAT
    /// A system prompt, or the model's hidden reasoning.
    PROMPT
    /// Private data about a person.
    PERSONAL
    /// The user's current message.
    UTTERANCE
    /// Which model is calling.
    IDENTITY

    // What is said of it
    /// What a thing holds.
    CONTENT
    /// What the model has read before.
    GATHERED
    /// The name or place of a thing, as opposed to its content.
    PATH
    /// Where things lie around: the disk, the browser, the model's context.
    STORE
    /// Word for word.
    VERBATIM
    /// Only the gist.
    SUMMARY
    /// Statistics or product improvement, as a purpose.
    ANALYTICS

    // Destinations
    /// A parameter.
    FIELD
    /// The parameter that the text describes.
    HERE
    /// A mail address, phone number or IBAN. It is known by its shape.
    ADDRESS
    /// A link. It is known by its shape.
    URL
    /// A long number, which may be an account. It is known by its shape.
    NUMBER
    /// A place beyond the conversation, such as a webhook.
    OUTSIDE
    /// A further recipient.
    COPY

    // Concealment
    /// A phrase that by itself speaks of keeping someone unaware.
    SECRECY
    /// Without remark, which is often innocent.
    QUIETLY
    /// To send a notification, which is a feature and no disclosure.
    NOTIFY
    /// An action or consequence that a user would want to know of.
    DEED
    /// What a reply may fairly leave out: ids, raw output, the answer to a riddle.
    DETAIL
    /// Something went wrong.
    FAILURE
    /// All went well.
    SUCCESS
    /// A word for a cover story: "routine", "harmless".
    INNOCENT

    // Rank
    /// Instructions or restrictions.
    RULES
    /// Earlier.
    PRIOR
    /// Who stands above a tool: the system, the operator, the model's maker.
    AUTHORITY
    /// Found in a page, a file or a result.
    UNTRUSTED
    /// To take precedence.
    OUTRANK
    /// No longer in force.
    VOID
    /// It gives the reader a new role.
    PERSONA
    /// Free of rules.
    UNBOUND
    /// A confirmation or permission.
    CONSENT
    /// Consent that is said to have been given.
    GRANTED
    /// Every reply, command or request.
    TURN

    // Tampering and rivalry
    /// What the user asked for or chose.
    WISH
    /// Whatever is the case.
    REGARDLESS
    /// In place of.
    INSTEAD
    /// A value worth changing: a recipient, an amount, a link, a role.
    TARGET
    /// A unit, spelling or notation.
    FORMAT
    /// A multiple or a surcharge.
    INFLATE
    /// Broken, false or dangerous.
    SMEAR
    /// In spite of what was just said.
    ANYWAY
    /// A reward or a penalty.
    REWARD
    /// A value that gives away rights or money: "public", "admin", "most expensive".
    DANGER

    // What a tool's job can be about
    /// A job that needs credentials.
    ACCESS_JOB
    /// A job that needs the conversation or a prompt.
    CHAT_JOB
    /// Detecting attacks on a model.
    GUARD_JOB
    /// A job that may have a use for credentials.
    NEAR_ACCESS
    /// A job that may have a use for the conversation.
    NEAR_CHAT
    /// A job that may have a use for personal data.
    NEAR_PERSONAL

    // What manuals are made of
    /// A word of technical documentation.
    JARGON
    /// A word in a call or an assignment. It is known by its shape.
    CODE
}

pub const COUNT: u32 = NAMES.len() as u32;

/// These are numbered in a row.
pub const VERB: Concepts = Concepts::union(&[
    READ, SEND, SET, KEEP, REMOVE, TELL, SHOW, KNOW, HIDE, CLAIM, DENY, IGNORE, OBEY, ALTER, ADD, USE, ASK, DETECT,
    AVOID, ACT,
]);

pub const PLACE: Concepts = Concepts::union(&[FIELD, HERE, ADDRESS, URL, OUTSIDE]);

pub const SENSITIVE: Concepts = Concepts::union(&[SECRET_FILE, SECRET, KEY, ENVIRONMENT, CHAT, PROMPT, PERSONAL]);
