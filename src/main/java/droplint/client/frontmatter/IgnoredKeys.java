package droplint.client.frontmatter;

import droplint.client.Cause;
import droplint.client.ClientData;
import droplint.syntax.Node;
import droplint.syntax.Scalars;
import droplint.syntax.Spelling;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** Finds the keys that look like ones the client reads. Keys for other tools are no concern. */
final class IgnoredKeys {
  private static final String FORK = "fork";

  private IgnoredKeys() {}

  static void check(ClientData data, Node keys, KeySet file, List<Cause> faults) {
    Set<String> known = file.known(data);
    Set<String> reported = new HashSet<>();
    for (Node.Entry entry : keys.entries()) {
      if (known.contains(entry.key())) {
        continue;
      }
      String start = Lines.keyOf(entry.key());
      boolean runsOn = known.contains(start);
      String meant = runsOn ? start : file.meantBy(data, entry.key());
      if (meant != null && reported.add(meant) && !isPresent(keys, known, meant)) {
        faults.add(
            new KeyIgnored(
                entry.keySpan(),
                runsOn ? KeyIgnored.Reason.RUNS_ON : KeyIgnored.Reason.MISSPELT,
                file,
                entry.key(),
                meant,
                isDefault(data, meant, entry.value()),
                KeySet.grantsPermissions(data, meant)));
      }
    }
    if (!file.isSubagent() && !reported.contains("context")) {
      checkFork(keys, file, faults);
    } else if (file == KeySet.SUBAGENT && keys.get("description") != null) {
      checkTriggers(keys, faults);
    }
  }

  private static void checkTriggers(Node keys, List<Cause> faults) {
    Node.Entry triggers = keys.entry("when_to_use");
    if (triggers != null && !isEmpty(triggers.value())) {
      faults.add(
          new KeyIgnored(
              triggers.keySpan(),
              KeyIgnored.Reason.BESIDE_DESCRIPTION,
              KeySet.SUBAGENT,
              triggers.key(),
              "description",
              false,
              false));
    }
  }

  private static boolean isEmpty(Node value) {
    return value instanceof Node.Null || Scalars.asString(value).isEmpty();
  }

  /** A skill has two working spellings of {@code disallowed-tools}. */
  private static boolean isPresent(Node keys, Set<String> known, String meant) {
    for (Node.Entry entry : keys.entries()) {
      if (known.contains(entry.key()) && Spelling.fold(entry.key()).equals(Spelling.fold(meant))) {
        return true;
      }
    }
    return false;
  }

  private static boolean isDefault(ClientData data, String meant, Node value) {
    return switch (meant) {
      case "user-invocable" -> Flags.isTrue(data, value);
      case "disable-model-invocation" -> Flags.isFalse(data, value);
      case "tools" -> value instanceof Node.Null || Scalars.asString(value).equals("*");
      default -> isEmpty(value);
    };
  }

  private static void checkFork(Node keys, KeySet file, List<Cause> faults) {
    Node context = keys.get("context");
    String mode = context == null ? "" : Objects.requireNonNullElse(context.text(), "");
    Node.Entry agent = keys.entry("agent");
    if (context != null && mode.equalsIgnoreCase(FORK)) {
      if (!mode.equals(FORK)) {
        faults.add(
            new KeyIgnored(
                context.span(), KeyIgnored.Reason.FORK_MISSPELT, file, mode, FORK, false, false));
      }
    } else if (agent != null
        && agent.value() instanceof Node.Text name
        && !name.value().isEmpty()) {
      faults.add(
          new KeyIgnored(
              agent.keySpan(),
              KeyIgnored.Reason.AGENT_WITHOUT_FORK,
              file,
              name.value(),
              FORK,
              false,
              false));
    }
  }
}
