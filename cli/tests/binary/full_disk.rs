//! A disk that is really full: a small tmpfs, mounted in a namespace of the server's own.
#![cfg(target_os = "linux")]

use serde_json::json;

use crate::support::*;

#[test]
#[ignore = "long: .ci/long runs it. It needs `unshare` and user namespaces"]
fn a_full_disk_is_named_loses_nothing_and_is_got_over() {
    let home = Home::new();
    let mount = r#"mkdir data && mount -t tmpfs -o size=24m tmpfs data && exec "$@""#;
    let server = home.serve_under(&["unshare", "--map-root-user", "--mount", "sh", "-c", mount, "sh"]);
    let filler = format!("/proc/{}/cwd/data/filler", server.child.id());
    let skip = |key: &str| {
        server.send("POST", "/api/v1/chat", &[JSON, ("idempotency-key", key)], br#"{"text": "next song"}"#).json()
    };
    let mut skips = 0;
    // With a little more room each time, so that the disk fills at each write of a turn.
    for spare_kib in (0..160).step_by(4) {
        let mut file = std::fs::File::create(&filler).unwrap();
        let full = std::io::copy(&mut std::io::repeat(0), &mut file).unwrap_err();
        assert_eq!(full.kind(), std::io::ErrorKind::StorageFull);
        if spare_kib == 0 {
            let search = server.post("/api/v1/retrieve", json!({"query": "tyre pressure"}));
            for reply in [search, server.upload("rack.md", leaflet(45).as_bytes())] {
                assert_eq!((reply.status, &reply.json()["code"]), (503, &json!("disk_full")), "{}", reply.body);
            }
        }
        file.set_len(file.metadata().unwrap().len() - spare_kib * 1024).unwrap();
        let (key, reply) = (0..2_000)
            .map(|n| format!("{spare_kib} {n}"))
            .map(|key| (key.clone(), skip(&key)))
            .inspect(|(_, reply)| skips += u64::from(reply["outcome"] == "done"))
            .find(|(_, reply)| reply["outcome"] != "done")
            .expect("the disk never filled");
        assert!(reply.to_string().contains("the disk is full: free some space"), "{reply}");

        file.set_len(0).unwrap();
        skips += u64::from(skip(&key)["outcome"] == "done");
        let car = server.get("/api/v1/vehicle/state").json();
        assert_eq!(json!([car["state"]["media.index"], car["call_counts"]["skip_track"]]), json!([skips, skips]));
        // Erasure empties the log, which would else be written over in place and need no more room.
        server.send("DELETE", "/api/v1/users/nobody", &[], b"");
    }
    assert_eq!(server.ingest("rack.md", leaflet(45).as_bytes())["status"], "done");
    assert!(server.say(LEAFLET_QUESTION)["answer"].as_str().unwrap().contains("45 kg"));
}

#[test]
#[ignore = "long: .ci/long runs it. It needs `unshare` and user namespaces"]
fn a_stopped_store_on_a_full_disk_is_backed_up_and_a_read_only_backup_is_restored() {
    // The second round has the files of a server that was killed.
    let script = r#"set -e; mkdir data; mount -t tmpfs -o size=24m tmpfs data
        for copy in clean killed; do
            "$0" ask "next song"
            [ $copy = clean ] || : > data/glovebox.db-shm
            cat /dev/zero > data/.filler || true
            "$0" backup $copy
            rm data/.filler
            mount --bind $copy $copy; mount -o remount,bind,ro $copy
            "$0" restore $copy --data from-$copy
        done"#;
    let home = Home::new();
    let ran = run(&mut home.command_under(&["unshare", "--map-root-user", "--mount", "sh", "-c", script], &[]), "");
    assert_eq!(ran.code, 0, "{}", ran.stderr);
    for (data, index) in [("from-clean", 2), ("from-killed", 3)] {
        assert_eq!(home.json(&["ask", "next song", "--data", data])["vehicle_state"]["media.index"], index);
    }
}
