package droplint.client.permissions;

import droplint.client.Launch;
import droplint.syntax.IgnorePatterns;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The {@code Read} deny rules in force, for asking whether they cover a file. */
public final class ReadDenials {
  private record Denial(Span span, PathPattern pattern, IgnorePatterns matcher) {}

  private final Workspace workspace;
  private final List<Denial> denials = new ArrayList<>();
  private @Nullable Span wholeTool;

  public ReadDenials(Launch launch, List<PermissionRule> rules) {
    this.workspace = launch.workspace();
    for (PermissionRule rule : rules) {
      if (rule.verdict() != Verdict.DENY
          || !rule.tool().equals("Read")
          || RuleSyntax.skippedForm(launch.data(), rule) != null) {
        continue;
      }
      String written = rule.pattern();
      if (written == null) {
        wholeTool = rule.span();
      } else {
        var pattern = PathPattern.of(launch, rule, written);
        String line = pattern.line().substring(pattern.isException() ? 1 : 0);
        denials.add(new Denial(rule.span(), pattern, IgnorePatterns.of(List.of(line))));
      }
    }
  }

  /** The rule that covers a file or the target of a link, or null. */
  public @Nullable Span covering(Path file) {
    if (wholeTool != null || denials.isEmpty()) {
      return wholeTool;
    }
    Span rule = coveringExactly(file);
    Path real = workspace.realPath(file);
    return rule != null || real == null ? rule : coveringExactly(real);
  }

  /** The last match decides within a file; an exception does not reach another file's rules. */
  private @Nullable Span coveringExactly(Path file) {
    Set<Path> excepting = new HashSet<>();
    for (int i = denials.size() - 1; i >= 0; i--) {
      Denial denial = denials.get(i);
      Path base = denial.pattern().base();
      if (!file.startsWith(base) || !denial.matcher().matches(PathText.relative(base, file))) {
        continue;
      }
      if (denial.pattern().isException()) {
        excepting.add(denial.span().path());
      } else if (!excepting.contains(denial.span().path())) {
        return denial.span();
      }
    }
    return null;
  }
}
