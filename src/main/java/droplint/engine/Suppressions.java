package droplint.engine;

import droplint.client.Cause;
import droplint.rules.linter.IgnoreUnused;
import droplint.syntax.IgnorePatterns;
import droplint.syntax.Span;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import droplint.workspace.Workspace;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Decides which findings the user has silenced, and remembers which ignores did something. */
final class Suppressions {
  private final Configuration configuration;
  private final Workspace workspace;
  private final @Nullable IgnorePatterns excluded;
  private final IdentityHashMap<Configuration.Ignore, IgnorePatterns> configured =
      new IdentityHashMap<>();
  private final Map<Path, List<InlineIgnore>> inline = new TreeMap<>();
  private final Set<Object> used = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Call this once every file is read. */
  Suppressions(Configuration configuration, Workspace workspace) {
    this.configuration = configuration;
    this.workspace = workspace;
    this.excluded =
        configuration.excludes().isEmpty() ? null : IgnorePatterns.of(configuration.excludes());
    for (Configuration.Ignore ignore : configuration.ignores()) {
      configured.put(ignore, IgnorePatterns.of(ignore.paths()));
    }
    for (Source source : workspace.sources()) {
      List<InlineIgnore> ignores =
          PathText.name(source.path()).endsWith(".json") ? List.of() : InlineIgnore.in(source);
      if (!ignores.isEmpty()) {
        inline.put(source.realPath(), ignores);
      }
    }
  }

  boolean silence(String rule, Span span) {
    String path = PathText.relative(workspace.repository().root(), span.path());
    boolean isInside = workspace.repository().contains(span.path());
    boolean silenced =
        configuration.off().contains(rule)
            || (isInside && excluded != null && excluded.matches(path));
    for (Configuration.Ignore ignore : configuration.ignores()) {
      if (isInside
          && ignore.rule().equals(rule)
          && Objects.requireNonNull(configured.get(ignore)).matches(path)) {
        used.add(ignore);
        silenced = true;
      }
    }
    for (InlineIgnore ignore : inline.getOrDefault(realPath(span.path()), List.of())) {
      if (ignore.name().text().equals(rule) && ignore.covers(span)) {
        used.add(ignore);
        silenced = true;
      }
    }
    return silenced;
  }

  /**
   * The ignores that silenced nothing.
   *
   * @param sawEverything whether the whole repository was checked, without which the configured
   *     ones cannot be judged
   */
  List<Cause> unused(boolean sawEverything) {
    List<Cause> unused = new ArrayList<>();
    for (Configuration.Ignore ignore : configuration.ignores()) {
      if (sawEverything && !used.contains(ignore)) {
        unused.add(new IgnoreUnused.Idle(ignore.span(), ignore.rule()));
      }
    }
    for (List<InlineIgnore> ignores : inline.values()) {
      for (InlineIgnore ignore : ignores) {
        if (!used.contains(ignore)) {
          unused.add(new IgnoreUnused.Idle(ignore.name(), ignore.name().text()));
        }
      }
    }
    return unused;
  }

  private Path realPath(Path path) {
    return Objects.requireNonNullElse(workspace.realPath(path), path);
  }
}
