package droplint.engine;

import droplint.client.Release;
import droplint.rules.Diagnostic;
import droplint.rules.Severity;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What {@code .droplint.yaml} says. Nothing in it can name a program.
 *
 * @param severities by rule id; a rule that is off is in {@code off} instead
 */
public record Configuration(
    @Nullable Release release,
    @Nullable String model,
    Map<String, Severity> severities,
    Set<String> off,
    List<String> excludes,
    List<Ignore> ignores,
    @Nullable Path baseline) {
  public static final String FILE_NAME = ".droplint.yaml";
  public static final Configuration NONE =
      new Configuration(null, null, Map.of(), Set.of(), List.of(), List.of(), null);

  /** A rule's diagnostic at the severity that the user chose for it, if any. */
  Diagnostic graded(String rule, Diagnostic diagnostic) {
    return diagnostic.withSeverity(severities.getOrDefault(rule, diagnostic.severity()));
  }

  /** Silences a rule in the files that gitignore-style patterns name. */
  public record Ignore(String rule, List<String> paths, Span span) {}
}
