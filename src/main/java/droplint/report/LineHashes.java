package droplint.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.workspace.Source;
import java.util.AbstractList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The fingerprint that GitHub's upload action computes for each line of a file. */
final class LineHashes extends AbstractList<String> {
  private static final int WINDOW = 100;
  private static final int BASE = 37;
  private static final char END_OF_FILE = 0xFFFF;

  // A file can have millions of lines, so a value becomes text only when it is asked for.
  private final long[] hashes;
  private final int[] occurrences;

  private LineHashes(int lineCount) {
    hashes = new long[lineCount];
    occurrences = new int[lineCount];
  }

  /** One value for each line, in order. */
  static List<String> of(Source source) {
    // The action reads the file as UTF-8 and keeps a byte order mark.
    String text =
        new String(source.encode(source.text()), UTF_8).replace("\r\n", "\n").replace('\r', '\n');
    String units = text.replace(" ", "").replace("\t", "") + END_OF_FILE;
    var lines = new LineHashes(source.lineCount());
    Map<Long, Integer> seen = new HashMap<>();
    for (int line = 0, start = 0; line < lines.size() && start >= 0; line++) {
      long hash = 0;
      for (int at = start; at < start + WINDOW; at++) {
        hash = hash * BASE + (at < units.length() ? units.charAt(at) : 0);
      }
      lines.hashes[line] = hash;
      lines.occurrences[line] = seen.getOrDefault(hash, 0) + 1;
      seen.put(hash, lines.occurrences[line]);
      start = nextLine(units, start);
    }
    return lines;
  }

  @Override
  public String get(int line) {
    return Long.toHexString(hashes[line]) + ":" + occurrences[line];
  }

  @Override
  public int size() {
    return hashes.length;
  }

  private static int nextLine(String units, int from) {
    int end = units.indexOf('\n', from);
    return end < 0 ? -1 : end + 1;
  }
}
