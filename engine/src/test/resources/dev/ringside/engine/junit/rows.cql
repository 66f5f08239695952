INSERT INTO ks.t (k, v) VALUES (1, 'one; 하나');
SETTLE