package droplint.engine;

import static java.nio.charset.StandardCharsets.UTF_8;

import droplint.rules.Diagnostic;
import droplint.rules.Severity;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.zip.CRC32;

/**
 * A rule's diagnostic at a place.
 *
 * @param thisMachine whether the file or the cause lies outside the repository
 */
public record Finding(String rule, Span span, Diagnostic diagnostic, boolean thisMachine)
    implements Comparable<Finding> {
  /** In the order of reports, and once each, though several starts or links may lead to a file. */
  public static List<Finding> sortedAndDistinct(List<Finding> findings) {
    List<Finding> sorted = new ArrayList<>(findings);
    Collections.sort(sorted);
    Set<String> seen = new HashSet<>();
    List<Finding> distinct = new ArrayList<>();
    for (Finding finding : sorted) {
      if (seen.add(
          finding.rule
              + '\0'
              + finding.file()
              + '\0'
              + finding.span.start()
              + '\0'
              + finding.diagnostic.message())) {
        distinct.add(finding);
      }
    }
    return distinct;
  }

  /** The file that holds the span's text, with links resolved. */
  public Path file() {
    return span.source().realPath();
  }

  Finding withoutFix() {
    return new Finding(rule, span, diagnostic.withFix(null), thisMachine);
  }

  public Severity severity() {
    return diagnostic.severity();
  }

  /** A checksum of the underlined text, which stays the same when lines move or are re-indented. */
  public String subject() {
    var text = new StringBuilder();
    for (char c : span.text().toCharArray()) {
      if (!Character.isWhitespace(c)) {
        text.append(c);
      }
    }
    var checksum = new CRC32();
    checksum.update(text.toString().getBytes(UTF_8));
    return HexFormat.of().toHexDigits((int) checksum.getValue());
  }

  @Override
  public int compareTo(Finding other) {
    int order = Boolean.compare(thisMachine, other.thisMachine);
    order = order != 0 ? order : span.path().compareTo(other.span.path());
    order = order != 0 ? order : Integer.compare(span.start(), other.span.start());
    order = order != 0 ? order : rule.compareTo(other.rule);
    return order != 0 ? order : severity().compareTo(other.severity());
  }
}
