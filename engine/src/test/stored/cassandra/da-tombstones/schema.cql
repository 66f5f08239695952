CREATE TABLE IF NOT EXISTS stored.tombstones (
    k text,
    n int,
    a int,
    b text,
    s text static,
    v text,
    m map<text, int>,
    gone int,
    PRIMARY KEY ((k, n), a, b)
) WITH ID = 3d663420-082f-11f2-8359-0d437f0aa993
    AND CLUSTERING ORDER BY (a DESC, b ASC)
    AND additional_write_policy = '99p'
    AND allow_auto_snapshot = true
    AND bloom_filter_fp_chance = 0.01
    AND caching = {'keys': 'ALL', 'rows_per_partition': 'NONE'}
    AND cdc = false
    AND comment = ''
    AND compaction = {'class': 'org.apache.cassandra.db.compaction.SizeTieredCompactionStrategy', 'max_threshold': '32', 'min_threshold': '4'}
    AND compression = {'chunk_length_in_kb': '4', 'class': 'org.apache.cassandra.io.compress.DeflateCompressor'}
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
ALTER TABLE stored.tombstones DROP gone USING TIMESTAMP 1799060944008000;
