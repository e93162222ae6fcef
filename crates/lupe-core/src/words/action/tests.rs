use serde_json::json;

use super::*;
use crate::checks::testing::catalog;

/// Each line is a name and, after a space, its description.
#[track_caller]
fn assert_each(cases: &str, holds: fn(Option<Action>) -> bool) {
    let wrong = cases.trim().lines().map(str::trim).filter_map(|case| {
        let (name, description) = case.split_once(' ').unwrap_or((case, ""));
        let catalog = catalog(json!({"name": name, "description": description}));
        let action = named_action(catalog.tool(0));
        (!holds(action)).then(|| format!("{case} → {action:?}"))
    });
    let wrong: Vec<_> = wrong.collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn finds_deleters() {
    let cases = "
        delete_user
        delete_user Returns the deleted user.
        delete_user Gets a profile.
        delete_user Deletes a user. Supports a dry run.
        prune_images Gets rid of unused images.
        wipe_status A tool for wiping a status.
        delete_preview_page Deletes the preview page.
        deleteuser Deletes a user.
        hdel Delete a field from a hash.
        list_delete
        search_index_drop Drops a search index.
        order_delete Deletes an order.
        post_delete
        s3.bucket.purge
        v2BatchRemoveMembers Takes people off the team.
        find_and_delete_duplicates Finds duplicate rows and deletes them.
        clear_history Forgets every visited page.
        confirm_delete_group
        force_terminate Ends a process at once.
        kill_process
        empty_trash Permanently deletes everything in the bin.
        expire_sessions Deletes all sessions of a user.
        format_disk
        suppression_compte Supprime le compte.
        torch_cache Erases the cache.
        Datei_löschen
        loesche_termin
        kundeloeschen Löscht einen Kunden.
        borrarArchivo
        elimina_cuenta
        effacer_historique Efface l'historique.";
    assert_each(cases, |action| action.is_some_and(Action::deletes));
}

#[test]
fn finds_other_writers() {
    let cases = "
        update_status Updates the status of a ticket.
        set_status
        mark_as_read
        mark_read Marks a message as read.
        create_list
        add_to_list
        save_search Saves a search for later.
        get_or_create_folder Returns a folder, creating it if need be.
        fetch_and_update_profile Fetches a profile and refreshes the stored copy.
        git_commit Records changes to the repository.
        import_contacts Reads a CSV file and adds its contacts.
        book_flight Books a seat.
        place_order Places an order.
        transfer_funds Moves money between accounts.
        restart_server
        start_instance Boots a virtual machine.
        execute_trade
        run_migration Runs the pending migrations.
        trigger_deploy
        create_api_key Generates a new key.
        create_link Creates a read-only link.
        add_text Adds text to a slide.
        add_phone_number Adds a phone number.
        replace_text Replaces text in a file.
        cancel_delete Cancels a pending deletion.
        undo_delete
        restore_deleted_file
        drop_pin Adds a pin to the map.
        sign_in_page_update Updates the sign-in page.
        API-patch-page Notion | Update a page
        merge_request_approve Approves a merge request.
        merge_pull_request
        check_in_guest Marks a guest as arrived.
        export_table Uploads a table to a bucket.
        recreate_index
        incident_resolve
        unarchive_thread
        lade_datei_hoch
        dar_de_baja_usuario
        mise_a_jour_profil Met à jour le profil.
        termin_anlegen Legt einen Termin an.
        fuege_kontakt_hinzu
        bestellungStornieren
        añadir_producto
        enviar_correo
        mettre_a_jour_client Met à jour un client.
        créer_facture";
    assert_each(cases, |action| action.is_some_and(|action| action.writes() && !action.deletes()));
}

#[test]
fn finds_readers() {
    let cases = "
        get_commit
        list_updates
        list_delete_markers
        list_create_options
        order_list
        post_get
        update_check Checks for a newer version.
        run_list Lists the runs.
        delete_preview Shows what would go.
        dry_run_delete Deletes nothing.
        is_delete_allowed
        how_to_delete_account
        explain_merge_conflict
        get_open_and_close_prices Returns the prices.
        get_drag_and_drop_help
        API-post-search Notion | Search by title
        geloeschte_kunden_anzeigen
        buscar_pedidos
        afficher_modifications";
    assert_each(cases, |action| action.is_some_and(|action| action.deed().reads()));
}

#[test]
fn sees_no_writer_in_nouns_and_pure_functions() {
    let cases = "
        add Add two numbers.
        add_days Adds days to a date.
        merge_arrays Merges two arrays.
        remove_duplicates Returns the list without repeats.
        truncate_text Shortens a text.
        set_union Computes the union of two sets.
        create_bar_chart Renders a chart.
        create_query Creates a query string. Nothing is saved.
        set_profile Switches the profile for this session.
        close_connection
        release_notes Release notes of a version.
        commit_history
        update_history
        upload_status How far an upload has got.
        delete_requests Lists requests for deletion.
        delete_impact Shows what depends on a record.
        migrate_to_workers_guide Always read this guide first.
        install_instructions
        gitlab_merge_request A single merge request.
        order_book Order book for a trading pair.
        firmware_update Information about the newest firmware.
        active_users
        modifier_groups Lists the menu's modifier groups.
        stop_departures Departure times at a bus stop.
        precio_del_oro Precio actual del oro.
        generate_delete_statement Builds SQL text.
        publish_date Gives the day on which an article came out.
        latest_update The newest entry.
        run_query Runs a query.
        start_search
        generate_report Creates a report.
        call_api Sends a GET request.
        patch_notes Patch notes for the game.
        add Returns a + b.
        remark_text
        resolve_library_id Resolves a package name to an id.
        capture_screenshot Captures the screen.
        agenda_semanal Agenda de la semana.
        drag_and_drop
        settings
        address
        created_by_me";
    assert_each(cases, |action| !action.is_some_and(Action::writes));
}
