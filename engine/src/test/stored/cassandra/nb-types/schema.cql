CREATE TYPE IF NOT EXISTS stored.place (
    street text,
    zip int
);
CREATE TABLE IF NOT EXISTS stored.types (
    k int PRIMARY KEY,
    v0 ascii,
    v1 bigint,
    v10 int,
    v11 smallint,
    v12 text,
    v13 time,
    v14 timestamp,
    v15 timeuuid,
    v16 tinyint,
    v17 uuid,
    v18 varint,
    v2 blob,
    v22 frozen<map<int, blob>>,
    v23 frozen<tuple<int, text>>,
    v25 frozen<place>,
    v27 vector<float, 2>,
    v3 boolean,
    v4 date,
    v5 decimal,
    v6 double,
    v7 duration,
    v8 float,
    v9 inet,
    v19 list<int>,
    v20 set<text>,
    v21 map<date, frozen<list<text>>>,
    v24 place,
    v26 set<frozen<place>>
) WITH ID = 232a8160-082f-11f2-b7aa-936f840a2ffe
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
