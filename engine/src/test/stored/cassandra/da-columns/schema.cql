CREATE TABLE IF NOT EXISTS stored.columns (
    k int PRIMARY KEY,
    v0 int,
    v1 int,
    v10 int,
    v11 int,
    v12 int,
    v13 int,
    v14 int,
    v15 int,
    v16 int,
    v17 int,
    v18 int,
    v19 int,
    v2 int,
    v20 int,
    v21 int,
    v22 int,
    v23 int,
    v24 int,
    v25 int,
    v26 int,
    v27 int,
    v28 int,
    v29 int,
    v3 int,
    v30 int,
    v31 int,
    v32 int,
    v33 int,
    v34 int,
    v35 int,
    v36 int,
    v37 int,
    v38 int,
    v39 int,
    v4 int,
    v40 int,
    v41 int,
    v42 int,
    v43 int,
    v44 int,
    v45 int,
    v46 int,
    v47 int,
    v48 int,
    v49 int,
    v5 int,
    v50 int,
    v51 int,
    v52 int,
    v53 int,
    v54 int,
    v55 int,
    v56 int,
    v57 int,
    v58 int,
    v59 int,
    v6 int,
    v60 int,
    v61 int,
    v62 int,
    v63 int,
    v64 int,
    v65 int,
    v66 int,
    v67 int,
    v68 int,
    v69 int,
    v7 int,
    v8 int,
    v9 int
) WITH ID = 3d7ca250-082f-11f2-8359-0d437f0aa993
    AND additional_write_policy = '99p'
    AND allow_auto_snapshot = true
    AND bloom_filter_fp_chance = 0.01
    AND caching = {'keys': 'ALL', 'rows_per_partition': 'NONE'}
    AND cdc = false
    AND comment = ''
    AND compaction = {'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'max_threshold': '32', 'min_threshold': '4'}
    AND compression = {'chunk_length_in_kb': '4', 'class': 'org.apache.cassandra.io.compress.LZ4Compressor'}
    AND memtable = 'default'
    AND crc_check_chance = 1.0
    AND default_time_to_live = 0
    AND extensions = {}
    AND gc_grace_seconds = 864000
    AND incremental_backups = true
    AND max_index_interval = 2048
    AND memtable_flush_period_in_ms = 0
    AND min_index_interval = 128
    AND read_repair = 'BLOCKING'
    AND speculative_retry = '99p';
