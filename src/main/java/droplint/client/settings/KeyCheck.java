package droplint.client.settings;

import droplint.client.ClientData;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.hookschema.HookSchema;
import droplint.client.schema.JsonValues;
import droplint.client.schema.Mismatch;
import droplint.client.schema.Repeat;
import droplint.client.schema.Schema;
import droplint.client.settings.SettingsOutOfScope.Reason;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.syntax.Spelling;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what the client ignores in a settings file that it accepts. */
final class KeyCheck {
  private static final String PERMISSIONS = "permissions";

  /** Two edits turn a word that is no longer than this into any other. */
  private static final int SHORT_KEY = 5;

  private static final int MAX_SUGGESTIONS = 1000;

  private final ClientData data;
  private final Schema schema;
  private final Scope scope;
  private final Ledger ledger;
  private final Set<Integer> ignoredValues = new HashSet<>();
  private int suggestionsSought;

  KeyCheck(ClientData data, Schema schema, Scope scope, Ledger ledger) {
    this.data = data;
    this.schema = schema;
    this.scope = scope;
    this.ledger = ledger;
  }

  /** Reports the losses, and returns the file without the values that are ignored. */
  Node.Mapping sift(Node.Mapping root) {
    for (Node.Entry entry : root.effectiveEntries()) {
      if (schema.keys().contains(entry.key())) {
        checkScope(entry);
      } else if (isUnclaimed(entry)) {
        reportUnknown(entry, root);
      }
    }
    checkPermissionKeys(entriesAt(root, PERMISSIONS));
    checkVariables(entriesAt(root, "env"));
    for (Mismatch mismatch : schema.mismatches(root)) {
      if (ignoredValues.add(mismatch.value().span().start())) {
        ledger.report(new SettingsValueIgnored(mismatch));
      }
    }
    for (Repeat repeat : schema.repeats(root)) {
      ledger.report(new SettingsKeyDuplicated(repeat));
    }
    return ignoredValues.isEmpty() ? root : JsonValues.without(root, ignoredValues);
  }

  private void checkScope(Node.Entry entry) {
    if (scope != Scope.MANAGED && data.names("settings.managedOnly").contains(entry.key())) {
      ignore(entry, entry.keySpan(), Reason.MANAGED_ONLY_KEY, entry.key());
    } else if (isIgnoredInProject("settings.ignoredInProject", entry.key())) {
      ignore(entry, entry.keySpan(), Reason.PERSONAL_KEY, entry.key());
    }
  }

  private void checkPermissionKeys(Collection<Node.Entry> entries) {
    Set<String> known = schema.keysOf(PERMISSIONS);
    for (Node.Entry entry : entries) {
      if (entry.key().equals("defaultMode")
          && entry.value() instanceof Node.Text mode
          && isIgnoredInProject("settings.modesIgnoredInProject", mode.value())) {
        ignore(entry, mode.span(), Reason.DEFAULT_MODE, mode.value());
      } else if (!known.contains(entry.key()) && isUnclaimed(entry)) {
        String nearest = nearest(entry.key(), known);
        String meant = nearest != null ? PERMISSIONS + "." + nearest : replacement(entry.key());
        reportUnknown(entry, PERMISSIONS + "." + entry.key(), meant, false);
      }
    }
  }

  private void checkVariables(Collection<Node.Entry> entries) {
    for (Node.Entry entry : entries) {
      if (isIgnoredInProject("settings.envIgnoredInProject", entry.key())) {
        ignore(entry, entry.keySpan(), Reason.VARIABLE, entry.key());
      } else if (EnvValues.isMisread(entry.value())
          && !Schema.isComment(entry.key())
          && !data.names("settings.variablesOfOtherAreas").contains(entry.key())) {
        ledger.report(new SettingsEnvLiteral(entry.keySpan(), entry.key(), entry.value()));
      }
    }
  }

  private boolean isIgnoredInProject(String list, String name) {
    return (scope == Scope.PROJECT || scope == Scope.LOCAL) && data.names(list).contains(name);
  }

  private void ignore(Node.Entry entry, Span span, Reason reason, String name) {
    ignoredValues.add(entry.value().span().start());
    ledger.report(new SettingsOutOfScope(span, reason, name, scope, List.of()));
  }

  /** Whether an unknown key is neither a comment nor reported by another area. */
  private boolean isUnclaimed(Node.Entry entry) {
    return !Schema.isComment(entry.key())
        && !data.names("settings.keysOfOtherAreas").contains(entry.key())
        && !HookSchema.owns(data, entry);
  }

  private void reportUnknown(Node.Entry entry, Node root) {
    String key = entry.key();
    Node row = replacedKey(key);
    String meant = replacement(key);
    if (meant == null) {
      String inner = key.startsWith(PERMISSIONS + ".") ? key.substring(key.indexOf('.') + 1) : key;
      meant =
          schema.keysOf(PERMISSIONS).contains(inner)
              ? PERMISSIONS + "." + inner
              : nearest(key, schema.keys());
    }
    boolean canBeRenamed =
        row != null && row.get("sameMeaning") != null && meant != null && fits(meant, entry, root);
    reportUnknown(entry, key, meant, canBeRenamed);
  }

  private void reportUnknown(
      Node.Entry entry, String key, @Nullable String meant, boolean canBeRenamed) {
    ledger.report(
        new SettingsKeyUnknown(entry.keySpan(), key, meant, canBeRenamed, data.isNewerThanData()));
  }

  /** Whether the entry would be accepted under another name, and not repeat a key. */
  private boolean fits(String name, Node.Entry entry, Node root) {
    var renamed = new Node.Entry(name, entry.keySpan(), entry.value());
    return root.entry(name) == null
        && schema.mismatches(new Node.Mapping(List.of(renamed), root.span())).isEmpty();
  }

  private @Nullable String replacement(String key) {
    Node row = replacedKey(key);
    return row == null ? null : row.textAt("by");
  }

  private @Nullable Node replacedKey(String key) {
    for (Node row : data.entries("settings.replacedKeys")) {
      if (key.equals(row.textAt("value"))) {
        return row;
      }
    }
    return null;
  }

  /** The key that was misspelt. Two edits from a short one, it must keep its start or letters. */
  private @Nullable String nearest(String key, Set<String> known) {
    if (++suggestionsSought > MAX_SUGGESTIONS) {
      return null;
    }
    String nearest = Spelling.nearest(key, known, 2);
    boolean isChance =
        nearest != null
            && key.length() <= SHORT_KEY
            && Spelling.nearest(key, List.of(nearest), 1) == null
            && !key.regionMatches(true, 0, nearest, 0, 2)
            && !Arrays.equals(sortedLetters(key), sortedLetters(nearest));
    return isChance ? null : nearest;
  }

  private static char[] sortedLetters(String key) {
    char[] letters = Spelling.fold(key).toCharArray();
    Arrays.sort(letters);
    return letters;
  }

  private static Collection<Node.Entry> entriesAt(Node root, String key) {
    Node object = root.get(key);
    return object == null ? List.of() : object.effectiveEntries();
  }
}
