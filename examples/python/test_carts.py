"""Tests against `ringside serve`. Needs cassandra-driver, and ringside on the path or in RINGSIDE."""
import os
import subprocess
import unittest

from cassandra import ConsistencyLevel, Unavailable
from cassandra.cluster import Cluster, NoHostAvailable
from cassandra.query import SimpleStatement

PORT = 19342


class CartsTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        server = subprocess.Popen(
            [os.environ.get("RINGSIDE", "ringside"), "serve", "--temp", "--port", str(PORT)],
            stdout=subprocess.PIPE, text=True)
        cls.addClassCleanup(server.communicate)
        cls.addClassCleanup(server.terminate)
        assert server.stdout.readline().startswith("ready")
        cluster = Cluster(["127.0.0.1"], port=PORT)
        cls.addClassCleanup(cluster.shutdown)
        cls.session = cluster.connect()
        cls.session.execute(
            "CREATE KEYSPACE shop WITH replication = {'class': 'SimpleStrategy', 'replication_factor': 3}")
        cls.session.execute("CREATE TABLE shop.carts (customer text, item text, PRIMARY KEY (customer, item))")

    def setUp(self):
        self.session.execute("START NODE node3")
        self.session.execute("TRUNCATE shop.carts")
        self.session.execute("INSERT INTO shop.carts (customer, item) VALUES ('ada', 'tea') USING TTL 604800")

    def items(self, level):
        cart = SimpleStatement("SELECT item FROM shop.carts WHERE customer = 'ada'", consistency_level=level)
        return [row.item for row in self.session.execute(cart)]

    def test_an_item_leaves_the_cart_after_a_week(self):
        self.assertEqual(["tea"], self.items(ConsistencyLevel.QUORUM))
        self.session.execute("ADVANCE TIME BY 8d")
        self.assertEqual([], self.items(ConsistencyLevel.QUORUM))

    def test_a_cart_can_be_read_with_one_node_down(self):
        self.session.execute("STOP NODE node3")
        self.assertEqual(["tea"], self.items(ConsistencyLevel.QUORUM))
        with self.assertRaises((Unavailable, NoHostAvailable)):
            self.items(ConsistencyLevel.ALL)


if __name__ == "__main__":
    unittest.main()
