-- Ctrl+Enter (Cmd+Enter on a Mac) runs the statement at the caret. Go line by line.
SELECT * FROM shop.orders WHERE customer = 'ada';

-- 1. Open the Replicas tab, and let node3 miss a write.
STOP NODE node3;
CONSISTENCY QUORUM;
UPDATE shop.orders
   SET status = 'shipped', note = null
 WHERE customer = 'ada' AND id = 1002;

-- 2. node3 is stale. Start it, and watch the hint arrive.
START NODE node3;

-- 3. Open the Storage tab. The null is a tombstone: flush it to disk.
NODETOOL flush shop orders;

-- 4. A compaction purges it only after gc_grace_seconds (ten days).
ADVANCE TIME BY 11d;
NODETOOL compact shop orders;
