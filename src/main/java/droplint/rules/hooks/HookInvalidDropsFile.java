package droplint.rules.hooks;

import droplint.client.hookschema.HookFault;
import droplint.client.hookschema.HostDiscarded;
import droplint.rules.Diagnostic;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.Node;
import droplint.syntax.Span;
import java.util.ArrayList;
import java.util.List;

/** An invalid or misplaced hook that takes its whole file with it. */
final class HookInvalidDropsFile extends Rule<HostDiscarded> {
  HookInvalidDropsFile() {
    super("hook-invalid-drops-file", HostDiscarded.class);
  }

  @Override
  protected Diagnostic describe(HostDiscarded cause, Wording words) {
    List<HookFault> faults = cause.faults();
    Diagnostic said =
        Diagnostic.error(FaultWording.clause(faults.get(0)) + ", so Claude Code " + result(cause))
            .withHelp(FaultWording.help(faults.get(0)))
            .withFix(FaultWording.fix(faults));
    for (HookFault other : faults.subList(1, Math.min(faults.size(), 5))) {
      said =
          said.withRelated(other.span(), "the same happens because " + FaultWording.clause(other));
    }
    return said;
  }

  private static String result(HostDiscarded cause) {
    if (cause.hooksOnly()) {
      return "drops every hook of this file";
    }
    return switch (cause.host()) {
      case MANAGED_SETTINGS -> "refuses to start";
      case PLUGIN_FILE, PLUGIN_MANIFEST -> "drops the whole plugin, with its skills and commands";
      case SKILL, SUBAGENT -> "does not load this subagent";
      case SETTINGS -> {
        List<String> lost = casualties(cause);
        yield "discards the whole file" + (lost.isEmpty() ? "" : ", with " + Wording.list(lost));
      }
    };
  }

  private static List<String> casualties(HostDiscarded cause) {
    List<String> lost = new ArrayList<>();
    Node holder = cause.holder();
    for (String list : List.of("deny", "ask", "allow")) {
      int rules = holder.itemsAt("permissions", list).size();
      if (rules > 0) {
        lost.add(Wording.count(rules, list + " rule"));
      }
    }
    if (cause.validHooks() > 0) {
      lost.add(Wording.count(cause.validHooks(), "other hook"));
    }
    List<String> keys = new ArrayList<>();
    for (Node.Entry entry : holder.effectiveEntries()) {
      if (entry.key().equals("env") && !entry.value().entries().isEmpty()) {
        List<String> names = new ArrayList<>();
        for (Node.Entry variable : entry.value().effectiveEntries()) {
          names.add(variable.key());
        }
        lost.add("`env` (" + Wording.quotedList(names) + ")");
      } else if (!List.of("hooks", "permissions", "env", "$schema").contains(entry.key())
          && !contains(entry, cause.span())) {
        keys.add(entry.key());
      }
    }
    if (!keys.isEmpty()) {
      lost.add((keys.size() == 1 ? "the key " : "the keys ") + Wording.quotedList(keys));
    }
    return lost;
  }

  private static boolean contains(Node.Entry entry, Span span) {
    return entry.keySpan().start() <= span.start() && span.end() <= entry.value().span().end();
  }
}
