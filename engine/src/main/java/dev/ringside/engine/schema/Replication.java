package dev.ringside.engine.schema;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;

/** How many copies of a keyspace there are, and where. */
public sealed interface Replication {
  String PACKAGE = "org.apache.cassandra.locator.";

  /** The replication map as the schema tables show it, with the class first. */
  default SequencedMap<String, String> options() {
    SequencedMap<String, String> options = new LinkedHashMap<>();
    switch (this) {
      case Simple simple -> {
        options.put("class", PACKAGE + "SimpleStrategy");
        options.put("replication_factor", Integer.toString(simple.factor()));
      }
      case NetworkTopology topology -> {
        options.put("class", PACKAGE + "NetworkTopologyStrategy");
        topology.factors().forEach((name, factor) -> options.put(name, factor.toString()));
      }
      case Local _ -> options.put("class", PACKAGE + "LocalStrategy");
    }
    return options;
  }

  record Simple(int factor) implements Replication {}

  /** A factor for each datacenter. */
  record NetworkTopology(SortedMap<String, Integer> factors) implements Replication {
    public NetworkTopology {
      factors = Collections.unmodifiableSortedMap(new TreeMap<>(factors));
    }
  }

  /** Each node has its own data, as in the system keyspaces. */
  record Local() implements Replication {}
}
