package dev.ringside.engine.topology;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * NetworkTopologyStrategy's choices during one walk: fill each datacenter, on as many racks as it
 * has.
 */
final class RackSpread {
  private static final class Datacenter {
    final Set<String> usedRacks = new HashSet<>();
    int replicasLeft;
    int repeatsLeft;
  }

  private final Map<String, Datacenter> datacenters = new HashMap<>();
  private int wanted;

  RackSpread(List<Member> members, Map<String, Integer> factors) {
    factors.forEach((name, factor) -> {
      List<Member> nodes =
          members.stream().filter(member -> member.datacenter().equals(name)).toList();
      Datacenter datacenter = new Datacenter();
      datacenter.replicasLeft = Math.min(factor, nodes.size());
      datacenter.repeatsLeft = factor - (int) nodes.stream().map(Member::rack).distinct().count();
      datacenters.put(name, datacenter);
      wanted += datacenter.replicasLeft;
    });
  }

  int wanted() {
    return wanted;
  }

  boolean take(Member member) {
    Datacenter datacenter = datacenters.get(member.datacenter());
    if (datacenter == null || datacenter.replicasLeft == 0) {
      return false;
    }
    if (!datacenter.usedRacks.add(member.rack()) && datacenter.repeatsLeft-- <= 0) {
      return false;
    }
    datacenter.replicasLeft--;
    return true;
  }
}
