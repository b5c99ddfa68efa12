package droplint.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.workspace.Source;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The fingerprint that GitHub's upload action computes for each line of a file. */
final class LineHashes {
  private static final int WINDOW = 100;
  private static final int BASE = 37;
  private static final char END_OF_FILE = 0xFFFF;

  private LineHashes() {}

  /** One value for each line, in order. */
  static List<String> of(Source source) {
    // The action reads the file as UTF-8 and keeps a byte order mark.
    String text =
        new String(source.encode(source.text()), UTF_8).replace("\r\n", "\n").replace('\r', '\n');
    String units = text.replace(" ", "").replace("\t", "") + END_OF_FILE;
    List<String> hashes = new ArrayList<>();
    Map<Long, Integer> occurrences = new HashMap<>();
    for (int start = 0; start >= 0; start = nextLine(units, start)) {
      long hash = 0;
      for (int at = start; at < start + WINDOW; at++) {
        hash = hash * BASE + (at < units.length() ? units.charAt(at) : 0);
      }
      int occurrence = occurrences.getOrDefault(hash, 0) + 1;
      occurrences.put(hash, occurrence);
      hashes.add(Long.toHexString(hash) + ":" + occurrence);
    }
    return hashes;
  }

  private static int nextLine(String units, int from) {
    int end = units.indexOf('\n', from);
    return end < 0 ? -1 : end + 1;
  }
}
