package droplint.client.references;

import droplint.client.Launch;
import droplint.client.references.MentionCause.NotExpanded;
import droplint.client.references.MentionCause.NotExpanded.Reason;
import droplint.client.settings.Settings;
import droplint.client.skills.Definition;
import droplint.syntax.AtPath;
import droplint.syntax.Markdown;
import droplint.syntax.MentionScanner;
import droplint.syntax.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The mentions in the body of one command, skill, subagent or output style. */
final class BodyMentions {
  private final Launch launch;
  private final Span body;
  private final MentionPaths paths;
  private final MentionGate gate;
  private final MentionDiagnosis diagnosis;
  private final @Nullable Reason unexpanded;
  private final Set<Path> attached = new HashSet<>();
  private final NavigableMap<Integer, ReferenceCause> causes = new TreeMap<>();

  BodyMentions(Launch launch, Settings settings, Definition definition, boolean preloaded) {
    this.launch = launch;
    this.body = definition.frontmatter().body();
    this.paths = new MentionPaths(launch, definition);
    this.gate = new MentionGate(launch, settings);
    this.diagnosis = new MentionDiagnosis(paths, gate, definition.source(), definition);
    this.unexpanded = whyUnexpanded(definition, preloaded);
  }

  /** Why the body reaches the model as it is written, on at least one of its routes. */
  private static @Nullable Reason whyUnexpanded(Definition definition, boolean preloaded) {
    return switch (definition.kind()) {
      case SUBAGENT -> Reason.IN_SUBAGENT;
      case OUTPUT_STYLE -> Reason.IN_OUTPUT_STYLE;
      case SKILL, COMMAND -> {
        boolean forks = "fork".equals(definition.frontmatter().keys().textAt("context"));
        if (forks && definition.modelInvocable()) {
          yield Reason.FORKED;
        }
        yield preloaded ? Reason.PRELOADED : null;
      }
    };
  }

  /** The faults in the order of the text. */
  List<ReferenceCause> causes() {
    List<Integer> signs = Signs.in(body, launch.workspace());
    Set<Integer> resolved = new HashSet<>();
    Map<Integer, AtPath> unresolved = new HashMap<>();
    for (AtPath candidate : MentionScanner.scan(body, signs)) {
      boolean isNew = gate.count(candidate);
      Path file = fileOf(candidate);
      if (file == null) {
        unresolved.put(candidate.span().start(), candidate);
      } else {
        resolved.add(candidate.span().start());
        if (isNew || unexpanded != null) {
          attach(candidate, file);
        }
      }
    }
    for (int sign : signs) {
      if (!resolved.contains(sign)) {
        explain(sign, unresolved.get(sign));
      }
    }
    return meantAndLost();
  }

  private @Nullable Path fileOf(AtPath candidate) {
    boolean isCutAtSpace =
        paths.hasSpace(candidate.path()) && !candidate.span().text().endsWith("\"");
    return isCutAtSpace ? null : paths.file(candidate.path());
  }

  private void attach(AtPath mention, Path file) {
    Span span = mention.span();
    if (unexpanded != null) {
      if (AtPath.isFileName(mention.path())) {
        add(new NotExpanded(span, file, unexpanded, null, null));
      }
      return;
    }
    MentionGate.Outcome outcome = gate.attach(mention, file);
    if (outcome.text() != null) {
      attached.add(Lookup.real(launch, file));
    }
    add(outcome.cause());
  }

  private void explain(int sign, @Nullable AtPath candidate) {
    NotExpanded nearMiss = diagnosis.nearMiss(sign);
    if (nearMiss != null) {
      add(
          unexpanded == null
              ? nearMiss
              : new NotExpanded(nearMiss.span(), nearMiss.target(), unexpanded, null, null));
    } else if (candidate != null && isEverExpanded()) {
      MentionCause cause = diagnosis.missing(candidate);
      add(
          unexpanded != null && cause instanceof MentionCause.Missing missing
              ? new MentionCause.Missing(missing.span(), missing.absence(), null)
              : cause);
    }
  }

  private boolean isEverExpanded() {
    return unexpanded != Reason.IN_SUBAGENT && unexpanded != Reason.IN_OUTPUT_STYLE;
  }

  private void add(@Nullable ReferenceCause cause) {
    if (cause != null) {
      causes.put(cause.span().start(), cause);
    }
  }

  /** Leaves out what is only shown or arrives anyway. Size counts wherever a file is attached. */
  private List<ReferenceCause> meantAndLost() {
    List<ReferenceCause> kept = new ArrayList<>();
    Markdown markdown = causes.isEmpty() ? null : launch.documents().body(body.source());
    for (ReferenceCause cause : causes.values()) {
      if (cause instanceof MentionCause.Sized
          || (markdown != null
              && markdown.placeOf(cause.span().start()) != Markdown.Place.QUOTED
              && !attached.contains(Lookup.real(launch, cause.target())))) {
        kept.add(cause);
      }
    }
    return kept;
  }
}
