package droplint.client.hooks;

import droplint.client.ClientData;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.syntax.Node;
import droplint.syntax.Tokens;
import droplint.syntax.Unicode;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The causes about hooks that yield to a cause about instruction files. */
public final class HookOutcomes {
  private final Launch launch;
  private final ClientData data;
  private final Set<Path> loadedFiles;
  private final Ledger ledger;
  private final Map<Path, List<Hook>> printers = new HashMap<>();

  /** The merge keys of the hooks whose output is counted at start. */
  private final Set<String> counted = new HashSet<>();

  private HookOutcomes(Launch launch, Set<Path> loadedFiles, Ledger ledger) {
    this.launch = launch;
    this.data = launch.data();
    this.loadedFiles = loadedFiles;
    this.ledger = ledger;
  }

  /**
   * Reports cut or repeated output, and hooks that a variable switches off. Records each hook's
   * item, whose fate is known only now.
   *
   * @param loadedFiles the real paths of the files that load as instructions anyway
   * @param instructionsSwitchedOff whether a lost instruction file already reports that variable
   */
  public static void check(
      Launch launch,
      Hooks hooks,
      Set<Path> loadedFiles,
      boolean instructionsSwitchedOff,
      Ledger ledger) {
    if (!instructionsSwitchedOff) {
      for (SwitchedOff cause : hooks.stoppedByVariable) {
        ledger.report(cause);
      }
    }
    var outcomes = new HookOutcomes(launch, loadedFiles, ledger);
    for (Hooks.Speaker speaker : hooks.speakers) {
      ledger.add(outcomes.settle(speaker));
    }
  }

  private Item settle(Hooks.Speaker speaker) {
    Hook hook = speaker.hook();
    String name = hook.entry.name();
    if (hook.deadBecause != null) {
      return Item.lost(Item.Kind.HOOK, name, hook.site.path(), hook.deadBecause)
          .withDetail(detail(hook));
    }
    if (hook.replacedBy != null) {
      return Item.withheld(
          Item.Kind.HOOK, name, hook.site.path(), "a later copy runs in its place");
    }
    Set<Path> files = speaker.files(data);
    // A file that loads anyway is the instructions' finding, if the hook is one that they see.
    boolean yields = hook.runsAtStart() && !Collections.disjoint(files, loadedFiles);
    for (Path file : files) {
      if (!hook.runsAtStart() || !loadedFiles.contains(file)) {
        checkRepeat(hook, file);
      }
    }
    String key = hook.mergeKey();
    boolean isTwin = key != null && hook.runsAtStart() && !counted.add(key);
    String text = isTwin ? "" : speaker.heard().text();
    int limit = data.number("hooks.outputLimit");
    int preview = data.number("hooks.outputPreview");
    LongOutput tooLong = null;
    if (text.length() > data.number("hooks.outputNearLimit") && !yields) {
      tooLong =
          new LongOutput(
              hook.entry.span(), hook.event(), text.length(), limit, preview, List.copyOf(files));
      ledger.report(tooLong);
    }
    boolean isCut = text.length() > limit;
    Item item =
        Item.of(Item.Kind.HOOK, name, hook.site.path(), isCut ? Unicode.head(text, preview) : text)
            .withDetail(detail(hook));
    item = isCut ? item.reducedTo(Item.Form.CUT, tooLong) : item;
    return hook.runsAtStart() ? item : item.onDemand(null);
  }

  private void checkRepeat(Hook hook, Path file) {
    printers.putIfAbsent(file, new ArrayList<>());
    List<Hook> earlier = Objects.requireNonNull(printers.get(file));
    for (Hook first : earlier) {
      if (runTogether(first, hook)) {
        Source source = launch.workspace().read(file);
        int tokens = source == null ? 0 : Tokens.estimate(source.text());
        ledger.report(
            new RepeatedOutput(hook.entry.span(), hook.event(), file, tokens, first.entry.span()));
        return;
      }
    }
    earlier.add(hook);
  }

  private boolean runTogether(Hook first, Hook second) {
    String key = first.mergeKey();
    boolean apart =
        (first.site.isFrontmatter() || second.site.isFrontmatter())
            && !first.site.path().equals(second.site.path());
    if (apart
        || !first.event().equals(second.event())
        || (key != null && key.equals(second.mergeKey()))) {
      return false;
    }
    Node values = data.entries("hooks.matcherValues").get(0).get(first.event());
    for (String value : values == null ? List.<String>of() : ClientData.namesIn(values)) {
      if (first.matcher.matches(value) && second.matcher.matches(value)) {
        return true;
      }
    }
    return first.isOn(data, "unfilteredEvents")
        || first.matcher.covers(second.matcher)
        || second.matcher.covers(first.matcher);
  }

  private String detail(Hook hook) {
    String script = hook.program.scriptName(data);
    String what = hook.entry.type() + (script.isEmpty() ? "" : " " + script);
    if (hook.entry.isAsync()) {
      return what + ", async";
    }
    if (GuardCheck.isGate(hook, data) || hook.isOn(data, "otherBlockingEvents")) {
      return what + (hook.failsClosed(data) ? ", fails closed" : ", fails open");
    }
    return what;
  }
}
