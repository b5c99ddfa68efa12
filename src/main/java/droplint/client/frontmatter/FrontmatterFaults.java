package droplint.client.frontmatter;

import droplint.client.Cause;
import droplint.client.Launch;
import droplint.syntax.Frontmatter;
import droplint.syntax.Span;
import droplint.workspace.Source;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the client does not get of the frontmatter of a skill, command or subagent. */
public final class FrontmatterFaults {
  private FrontmatterFaults() {}

  /** The faults of a file. If every key is lost, there is only the one that says why. */
  public static List<Cause> of(Launch launch, Source source, KeySet file) {
    Frontmatter frontmatter = launch.documents().frontmatter(source);
    List<Cause> faults = new ArrayList<>();
    Span block = frontmatter.block();
    Cause whole =
        block == null
            ? Fences.check(launch, source, file)
            : ValueCuts.dashes(launch.data(), frontmatter, block, file);
    if (whole == null && block != null && frontmatter.keys().entries().isEmpty()) {
      whole = ParseDiagnosis.check(launch, frontmatter, block, file);
    }
    if (whole != null) {
      faults.add(whole);
    }
    if (block != null) {
      ValueCuts.check(launch.data(), frontmatter.keys(), block, file, faults);
      IgnoredKeys.check(launch.data(), frontmatter.keys(), file, faults);
    }
    return faults;
  }

  /** The first of a file's faults that explains why a key has no usable value, or null. */
  public static @Nullable Cause explaining(List<Cause> faults, String key) {
    for (Cause fault : faults) {
      boolean explains = true;
      if (fault instanceof KeyIgnored ignored) {
        explains = ignored.meant().equals(key) && !ignored.isDefault();
      } else if (fault instanceof ValueCut cut) {
        explains =
            cut.reason() == ValueCut.Reason.DASHES_BREAK_BLOCK
                || cut.laterKeys().contains(key)
                || (cut.key().equals(key) && cut.reason() != ValueCut.Reason.COMMENT);
      }
      if (explains) {
        return fault;
      }
    }
    return null;
  }
}
