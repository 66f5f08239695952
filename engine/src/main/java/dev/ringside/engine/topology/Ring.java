package dev.ringside.engine.topology;

import dev.ringside.engine.schema.Replication;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Predicate;

/** Tokens in rising order, each with its node. A token owns (the one before it, itself]. */
public final class Ring {
  private final long[] tokens;
  private final Member[] owners;
  private final List<Member> members;

  Ring(List<Member> members) {
    this.members = members;
    TreeMap<Long, Member> sorted = new TreeMap<>();
    members.forEach(member -> member.tokens().forEach(token -> sorted.put(token, member)));
    tokens = sorted.keySet().stream().mapToLong(Long::longValue).toArray();
    owners = sorted.values().toArray(new Member[0]);
  }

  public int size() {
    return tokens.length;
  }

  public long token(int index) {
    return tokens[index];
  }

  public Member owner(int index) {
    return owners[index];
  }

  public List<Member> members() {
    return members;
  }

  /** The index of the ring token that owns this one: the first at or after it, wrapping round. */
  public int indexOf(long token) {
    int found = Arrays.binarySearch(tokens, token);
    int index = found >= 0 ? found : -found - 1;
    return index == tokens.length ? 0 : index;
  }

  /** The last token with the same owner as this one, not going round the end of the ring. */
  public long endOfRange(long token) {
    long end = tokens[indexOf(token)];
    return end >= token ? end : Long.MAX_VALUE;
  }

  /** The whole ring in order, with the range that wraps round cut in two. */
  public List<TokenRange> ranges() {
    List<TokenRange> ranges = new ArrayList<>();
    long first = Long.MIN_VALUE;
    while (true) {
      long last = endOfRange(first);
      ranges.add(new TokenRange(first, last));
      if (last == Long.MAX_VALUE) {
        return ranges;
      }
      first = last + 1;
    }
  }

  /** The same, as far as they lie within these tokens. */
  public List<TokenRange> rangesWithin(TokenRange within) {
    return ranges().stream()
        .map(range ->
            new TokenRange(
                Math.max(range.first(), within.first()), Math.min(range.last(), within.last())))
        .filter(range -> range.first() <= range.last())
        .toList();
  }

  /** The walk that picks replicas, from the token at this index. */
  List<NodeId> walk(int start, Replication replication) {
    Predicate<Member> takes;
    int wanted;
    switch (replication) {
      case Replication.Simple simple -> {
        takes = _ -> true;
        wanted = Math.min(simple.factor(), members.size());
      }
      case Replication.NetworkTopology spread -> {
        RackSpread racks = new RackSpread(members, spread.factors());
        takes = racks::take;
        wanted = racks.wanted();
      }
      case Replication.Local _ ->
          throw new IllegalArgumentException("local keyspaces are not on the ring");
    }
    List<NodeId> replicas = new ArrayList<>();
    for (int step = 0; step < tokens.length && replicas.size() < wanted; step++) {
      Member owner = owners[(start + step) % tokens.length];
      if (!replicas.contains(owner.id()) && takes.test(owner)) {
        replicas.add(owner.id());
      }
    }
    return List.copyOf(replicas);
  }
}
