package droplint.client.settings;

import droplint.client.Cause;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.SettingsContents;
import droplint.client.hookschema.HookHost;
import droplint.client.hookschema.HookSchema;
import droplint.client.hookschema.HostDiscarded;
import droplint.client.schema.Mismatch;
import droplint.client.schema.Schema;
import droplint.syntax.Json;
import droplint.syntax.JsonFault;
import droplint.syntax.Node;
import droplint.syntax.Span;
import droplint.workspace.Encoding;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides whether the client accepts one settings file, and what of it is then in force. */
final class SettingsReader {
  private final Launch launch;
  private final Ledger ledger;
  private @Nullable Schema schema;

  SettingsReader(Launch launch, Ledger ledger) {
    this.launch = launch;
    this.ledger = ledger;
  }

  /** Built on first use, since many starts have no settings at all. */
  Schema schema() {
    if (schema == null) {
      schema = Schema.of(launch.data(), "settings.keys");
    }
    return schema;
  }

  /** Records the file's fate, and returns it unless it is discarded or blank. */
  @Nullable SettingsFile read(Scope scope, Source source) {
    Json json = launch.documents().json(source);
    JsonFault fault = json.fault();
    if (fault != null && fault.kind() == JsonFault.Kind.PAST_LIMITS) {
      return null;
    }
    List<Cause> fatal = fatalFaults(scope, source);
    if (!fatal.isEmpty()) {
      for (Cause cause : fatal) {
        ledger.report(cause);
      }
      ledger.add(lostItem(source.path(), scope, fatal.get(0)));
      return null;
    }
    Path path = source.path();
    ledger.add(Item.of(Item.Kind.SETTINGS, PathText.name(path), path, "").withDetail(scope.word()));
    return json.root() instanceof Node.Mapping root
        ? new SettingsFile(scope, new KeyCheck(launch.data(), schema(), scope, ledger).sift(root))
        : null;
  }

  /** Why the client would discard this text in a file of this scope; empty if it would not. */
  List<Cause> fatalFaults(Scope scope, Source source) {
    Json json = launch.documents().json(source);
    Cause unparsable = unparsable(scope, source, json);
    if (unparsable != null) {
      return List.of(unparsable);
    }
    List<Cause> fatal = new ArrayList<>();
    if (json.root() instanceof Node.Mapping root) {
      if (scope != Scope.MANAGED) {
        addTypeFaults(root, fatal);
      }
      HookHost host = scope == Scope.MANAGED ? HookHost.MANAGED_SETTINGS : HookHost.SETTINGS;
      HostDiscarded invalidHook = HookSchema.fatalFault(launch.data(), root, host);
      if (invalidHook != null) {
        fatal.add(invalidHook.with(SettingsContents.of(root, schema().keys())));
      }
    }
    return fatal;
  }

  static Item lostItem(Path path, Scope scope, Cause cause) {
    return Item.lost(Item.Kind.SETTINGS, PathText.name(path), path, cause).withDetail(scope.word());
  }

  private void addTypeFaults(Node root, List<Cause> fatal) {
    SettingsContents contents = null;
    for (Mismatch mismatch : schema().mismatches(root)) {
      if (!mismatch.isLenient()) {
        contents = contents != null ? contents : SettingsContents.of(root, schema().keys());
        fatal.add(new SettingsTypeFault(mismatch, contents));
      }
    }
  }

  private @Nullable Cause unparsable(Scope scope, Source source, Json json) {
    Node root = json.root();
    JsonFault fault = json.fault();
    int limit = launch.data().number("settings.maxBytes");
    Span span = new Span(source, 0, Math.min(1, source.text().length()));
    SettingsUnparsable.Reason reason;
    if (source.byteCount() > limit) {
      reason = new SettingsUnparsable.TooLarge(limit);
    } else if (source.encoding() == Encoding.UTF_16BE
        || (source.encoding() == Encoding.UTF_16LE && !source.hasBom())) {
      reason = new SettingsUnparsable.UnreadEncoding();
    } else if (fault != null) {
      reason = new SettingsUnparsable.NotJson(fault);
      span = fault.span();
    } else if (root != null && !(root instanceof Node.Mapping)) {
      reason = new SettingsUnparsable.NotAnObject(root.kind());
    } else {
      return null;
    }
    SettingsContents contents =
        root == null
            ? SettingsContents.spelledIn(source.text())
            : SettingsContents.of(root, schema().keys());
    return new SettingsUnparsable(span, reason, scope, contents);
  }
}
