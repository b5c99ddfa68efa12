package droplint.client.instructions;

import droplint.client.ClientData;
import droplint.client.Item;
import droplint.client.Launch;
import droplint.client.Ledger;
import droplint.client.Scope;
import droplint.client.instructions.InstructionFile.Role;
import droplint.client.settings.ContextWindow;
import droplint.client.settings.Setting;
import droplint.client.settings.Settings;
import droplint.syntax.Span;
import droplint.syntax.Unicode;
import droplint.workspace.PathText;
import droplint.workspace.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Records what loads, in the order of the request and cut as the client cuts it. */
final class Items {
  private static final String LIMIT = "instructions.onDemandLimit";
  private static final String SMALL_LIMIT = "instructions.onDemandLimitSmallWindow";

  private final Launch launch;
  private final ClientData data;
  private final Settings settings;
  private final Ledger ledger;

  Items(Launch launch, Settings settings, Ledger ledger) {
    this.launch = launch;
    this.data = launch.data();
    this.settings = settings;
    this.ledger = ledger;
  }

  static String nameOf(Launch launch, Path path) {
    Path root = launch.repository().root();
    return path.startsWith(root) ? PathText.relative(root, path) : PathText.slashed(path);
  }

  /** Each folder's AGENTS.md follows its other files, and all that loads at start comes first. */
  void record(Collection<InstructionFile> places, Collection<Loaded> files) {
    Map<Path, List<Loaded>> byOwner = new LinkedHashMap<>();
    for (InstructionFile place : places) {
      byOwner.put(place.path(), new ArrayList<>());
    }
    for (Loaded file : files) {
      Objects.requireNonNull(byOwner.get(file.owner().path())).add(file);
    }
    List<Loaded> onDemand = new ArrayList<>();
    boolean policyPending = true;
    for (List<Loaded> owned : byOwner.values()) {
      for (Loaded file : owned) {
        if (policyPending
            && (file.owner().scope() != Scope.MANAGED || file.owner().role() != Role.CLAUDE)) {
          recordPolicyText();
          policyPending = false;
        }
        if (file.isAtStart()) {
          ledger.add(itemOf(file, file.content().text()));
        } else {
          onDemand.add(file);
        }
      }
    }
    if (policyPending) {
      recordPolicyText();
    }
    for (Loaded file : onDemand) {
      recordOnDemand(file);
    }
  }

  /** The {@code claudeMd} key of managed settings, which follows the managed CLAUDE.md. */
  private void recordPolicyText() {
    Setting setting = settings.value("claudeMd");
    String text = setting == null ? null : setting.value().text();
    if (setting != null && setting.scope() == Scope.MANAGED && text != null && !text.isBlank()) {
      ledger.add(
          Item.of(
              Item.Kind.INSTRUCTIONS,
              "<managed-settings>",
              setting.value().span().path(),
              Unicode.trim(text)));
    }
  }

  private void recordOnDemand(Loaded file) {
    String text = file.content().text();
    TooLarge excess = file.isOwn(Role.AGENTS) ? excessOfAgents(file) : excessOf(file);
    Item item = itemOf(file, text);
    if (excess != null) {
      ledger.report(excess);
      if (excess.limit() != TooLarge.Limit.SMALL_WINDOW) {
        int kept =
            excess.limit() == TooLarge.Limit.NESTED_AGENTS
                ? data.number("instructions.nestedAgentsPreview") - headerOf(file)
                : excess.permitted();
        item = itemOf(file, Unicode.head(text, Math.max(kept, 0))).reducedTo(Item.Form.CUT, excess);
      }
    }
    ledger.add(item.onDemand(new AnyTrigger(List.copyOf(file.triggers()))));
  }

  private @Nullable TooLarge excessOfAgents(Loaded file) {
    int size = file.content().text().length();
    int room = data.number("instructions.nestedAgentsLimit") - headerOf(file);
    return size <= room
        ? null
        : new TooLarge(
            Span.firstLine(file.content().source()),
            TooLarge.Limit.NESTED_AGENTS,
            size,
            room,
            List.of());
  }

  private int headerOf(Loaded file) {
    return data.number("instructions.nestedAgentsHeader") + file.path().toString().length();
  }

  private @Nullable TooLarge excessOf(Loaded file) {
    int size = file.content().text().length();
    if (!data.has(SMALL_LIMIT) || size <= data.number(SMALL_LIMIT)) {
      return null;
    }
    ContextWindow window = ContextWindow.of(launch, settings);
    int smallest = data.number(SMALL_LIMIT);
    long share = Math.round(window.characters() * data.decimal("instructions.onDemandShare"));
    int limit = (int) Math.max(smallest, share);
    boolean isCut = size > limit;
    int permitted = isCut ? limit : smallest;
    return new TooLarge(
        cutAt(file, permitted),
        isCut ? TooLarge.Limit.ON_DEMAND : TooLarge.Limit.SMALL_WINDOW,
        size,
        permitted,
        isCut && size <= data.number(LIMIT) ? window.origins() : List.of());
  }

  /** The rest of the line in which a cut after so many units falls. */
  private static Span cutAt(Loaded file, int units) {
    Source source = file.content().source();
    int at = file.content().offsetOf(units);
    return new Span(source, at, Math.max(at, source.endOfLine(source.line(at))));
  }

  private Item itemOf(Loaded file, String text) {
    Item item = Item.of(Item.Kind.INSTRUCTIONS, nameOf(launch, file.path()), file.path(), text);
    Span reference = file.reference();
    return reference == null ? item : item.importedBy(reference.path());
  }
}
