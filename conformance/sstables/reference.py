"""A Cassandra node that writes SSTables of one format, and the tools of both sides."""

from __future__ import annotations

import contextlib
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Iterable, Iterator

CONFORMANCE = Path(__file__).resolve().parent.parent
ROOT = CONFORMANCE.parent
sys.path.insert(0, str(CONFORMANCE))
from wire import Connection  # noqa: E402

COMPRESSORS = ("LZ4", "none", "Snappy", "Deflate", "Zstd")
UUID_NAMES = "uuid_sstable_identifiers_enabled: true"
# For each writer: its release, and its settings.
WRITERS = {
    "nb": ("5.0.9", []),
    "oa": ("5.0.9", ["storage_compatibility_mode: NONE", UUID_NAMES]),
    "da": ("5.0.9", ["storage_compatibility_mode: NONE", "sstable: {selected_format: bti}"]),
    "4.1": ("4.1.9", [UUID_NAMES]),
}
Command = list[object]


def compression(name: str, chunk_kb: int = 4) -> str:
    return "compression = " + ("{'enabled': false}" if name == "none"
                               else f"{{'class': '{name}Compressor', 'chunk_length_in_kb': {chunk_kb}}}")


def as_input(commands: Iterable[Command]) -> bytes:
    return "".join("\t".join(map(str, command)) + "\n" for command in commands).encode()


class Node:
    def __init__(self, writer: str) -> None:
        release, settings = WRITERS[writer]
        net = os.environ.get("REF_NET", "31")
        self.host = f"127.0.{net}.1"
        self.data = Path(tempfile.gettempdir(), f"cassandra-reference-{net}", "node1", "data")
        # Without flush_compression, a flush writes LZ4 in the place of the slower compressors.
        settings = [*settings, "column_index_size: 1KiB", "flush_compression: table"]
        self.environment = {"REF_HEAP": "1g", **os.environ, "REF_NET": net, "REF_VERSION": release,
                            "REF_YAML": "\n".join(settings)}

    def run(self, *arguments: str, given: bytes = b"", **more: str) -> None:
        subprocess.run([CONFORMANCE / "cassandra", *arguments], env=self.environment | more, input=given,
                       stdout=subprocess.DEVNULL, check=True)

    def nodetool(self, *arguments: str) -> None:
        self.run("nodetool", "1", *arguments)

    def tools(self, commands: Iterable[Command]) -> None:
        """Always those of 5.0, whose output is the one to match."""
        self.run("tools", given=as_input(commands), REF_VERSION="5.0.9")

    def keyspace(self, name: str) -> Connection:
        connection = Connection(self.host)
        connection.execute(f"CREATE KEYSPACE {name} WITH replication = {{'class': 'SimpleStrategy', 'replication_factor': 1}}")
        connection.execute(f"USE {name}")
        return connection

    def snapshot(self, keyspace: str) -> dict[str, Path]:
        """The folder of each table's snapshot."""
        self.nodetool("snapshot", "-t", keyspace, keyspace)
        return {folder.parent.parent.name.partition("-")[0]: folder
                for folder in sorted(self.data.glob(f"{keyspace}/*/snapshots/{keyspace}"))}


@contextlib.contextmanager
def started(writer: str) -> Iterator[Node]:
    node = Node(writer)
    # Otherwise each change of the schema waits for the disk.
    node.run("start", JAVA_TOOL_OPTIONS="-Dcassandra.unsafesystem=true -Dcassandra.test.flush_local_schema_changes=false "
                                        "-XX:TieredStopAtLevel=1")
    try:
        yield node
    finally:
        node.run("stop")


def ringside(commands: Iterable[Command], home: Path) -> None:
    """Runs what ./ringside built last."""
    script = """. "$0/scripts/toolchain.sh"; find_jdk
        exec "$JAVA_HOME/bin/java" "@$0/app/src/main/config/jvm.options" -Duser.timezone=UTC -Dstdin.encoding=UTF-8 \
          --module-path "$0/target/run/javafx" -cp "$0/target/run/lib/*" "$@" """
    subprocess.run(["bash", "-c", script, ROOT, Path(__file__).with_name("RingsideCommands.java"), home],
                   input=as_input(commands), check=True)
