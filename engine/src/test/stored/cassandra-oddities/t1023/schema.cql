CREATE TABLE IF NOT EXISTS files.t1023 (
    p0 int,
    c0 timeuuid,
    c1 frozen<list<int>>,
    s0 frozen<tuple<int, text>> static,
    v0 double,
    v2 int,
    v3 frozen<tuple<float, frozen<list<duration>>>>,
    v1 map<frozen<u1023_0>, frozen<tuple<inet>>>,
    v4 list<text>,
    PRIMARY KEY (p0, c0, c1)
) WITH ID = b1a173e0-082f-11f2-8215-c92f56385d29
    AND CLUSTERING ORDER BY (c0 ASC, c1 ASC)
    AND additional_write_policy = '99p'
    AND allow_auto_snapshot = true
    AND bloom_filter_fp_chance = 0.01
    AND caching = {'keys': 'ALL', 'rows_per_partition': 'NONE'}
    AND cdc = false
    AND comment = ''
    AND compaction = {'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'enabled': 'false', 'max_threshold': '32', 'min_threshold': '4'}
    AND compression = {'chunk_length_in_kb': '64', 'class': 'org.apache.cassandra.io.compress.DeflateCompressor'}
    AND memtable = 'default'
    AND crc_check_chance = 1.0
    AND default_time_to_live = 0
    AND extensions = {}
    AND gc_grace_seconds = 0
    AND incremental_backups = true
    AND max_index_interval = 2048
    AND memtable_flush_period_in_ms = 0
    AND min_index_interval = 128
    AND read_repair = 'BLOCKING'
    AND speculative_retry = '99p';
