package droplint.report;

import droplint.client.Item;
import droplint.client.Item.Form;
import droplint.client.Item.Kind;
import droplint.client.Item.When;
import droplint.client.ListingBudget;
import droplint.rules.Severity;
import droplint.rules.Wording;
import droplint.workspace.Unchecked;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/** A delivery for a person, on about one screen. */
public final class ContextText {
  private static final int ROWS = 6;
  private static final int INSTRUCTION_ROWS = 12;
  private static final int BAR = 20;
  private static final List<Kind> LISTED = List.of(Kind.SKILL, Kind.COMMAND, Kind.WORKFLOW);
  private static final List<Kind> FILES = List.of(Kind.INSTRUCTIONS, Kind.MEMORY, Kind.SETTINGS);

  private final Context context;
  private final Style style;
  private final boolean unfolded;
  private final IdentityHashMap<Item, Integer> tokens = new IdentityHashMap<>();

  public ContextText(Context context, Style style, boolean unfolded) {
    this.context = context;
    this.style = style;
    this.unfolded = unfolded;
    for (Item item : context.delivery().items()) {
      tokens.put(item, item.tokens());
    }
  }

  public String render() {
    Wording words = context.words();
    var out =
        new StringBuilder(
            Style.defuse(
                "Claude Code "
                    + words.release()
                    + " ("
                    + context.releaseSource()
                    + "), started in "
                    + words.path(context.delivery().folder())
                    + ". Token counts are estimates."));
    out.append('\n').append(instructions()).append(listing());
    out.append(section("Subagents", heaviestFirst(select(When.START, List.of(Kind.SUBAGENT)))));
    out.append(section("Hooks", inEffect(List.of(Kind.HOOK))));
    out.append(section("MCP servers and tools", inEffect(List.of(Kind.MCP_SERVER, Kind.MCP_TOOL))));
    out.append(section("Plugins", inEffect(List.of(Kind.PLUGIN))));
    out.append(section("Settings, weakest first", inEffect(List.of(Kind.SETTINGS))));
    out.append(
        section(
            "On demand",
            select(
                When.ON_DEMAND,
                List.of(
                    Kind.INSTRUCTIONS,
                    Kind.MEMORY,
                    Kind.SKILL,
                    Kind.COMMAND,
                    Kind.WORKFLOW,
                    Kind.SUBAGENT))));
    out.append(losses()).append(biggest());
    for (Path file : context.touched()) {
      out.append(touching(file));
    }
    return out.append(mentions()).toString();
  }

  private String instructions() {
    List<Item> items = select(When.START, List.of(Kind.INSTRUCTIONS, Kind.MEMORY));
    var table = new Table();
    Map<Path, Integer> depths = new HashMap<>();
    for (Item item : items) {
      int depth = item.importer() == null ? 0 : depths.getOrDefault(item.importer(), 0) + 1;
      depths.put(item.path(), depth);
      table.add(
          (depth == 0 ? "" : "  ".repeat(depth - 1) + Table.BRANCH) + nameOf(item),
          tokensOf(item),
          remark(item));
    }
    return items.isEmpty()
        ? "\nNo instruction file loads at start.\n"
        : table.render(
            heading("Instructions at start, in order", items), rows(INSTRUCTION_ROWS), style);
  }

  private String listing() {
    List<Item> items = heaviestFirst(select(When.START, LISTED));
    items.sort(Comparator.comparing(item -> item.form() == Form.WHOLE));
    ListingBudget budget = context.delivery().budget();
    String heading = heading("Skills and commands", items);
    if (budget != null) {
      List<String> forms = new ArrayList<>();
      for (Form form : Form.values()) {
        long count = items.stream().filter(item -> item.form() == form).count();
        if (count > 0) {
          forms.add(Wording.number(count) + " " + Context.word(form));
        }
      }
      String bar = bar(budget.wanted(), budget.limit());
      heading +=
          ": "
              + String.join(", ", forms)
              + "\n  "
              + (budget.wanted() > budget.limit() ? style.of(Severity.ERROR, bar) : style.good(bar))
              + " "
              + Wording.number(budget.wanted())
              + " of "
              + Wording.number(budget.limit())
              + " columns wanted, "
              + Wording.number(budget.bundled())
              + " of them by bundled skills";
    }
    return table(items).render(heading, rows(ROWS), style);
  }

  private String losses() {
    var lost = new Table();
    var withheld = new Table();
    for (Item item : context.delivery().items()) {
      if (item.when() == When.NEVER && item.kind() != Kind.MENTION) {
        (item.cause() == null ? withheld : lost)
            .add(nameOf(item), 0, Style.defuse(context.reason(item)));
      }
    }
    for (Unchecked one : context.unchecked()) {
      lost.add(
          context.words().barePath(one.path()),
          0,
          Style.defuse("not checked because " + one.reason()));
    }
    return withheld.render(style.bold("Left out on purpose"), rows(ROWS / 2), style)
        + lost.render(style.of(Severity.ERROR, "Lost"), rows(ROWS), style);
  }

  private String biggest() {
    List<Item> items = heaviestFirst(select(When.START, List.of(Kind.values())));
    items.removeIf(item -> tokensOf(item) == 0 || item.kind() == Kind.MENTION);
    int total = items.stream().mapToInt(this::tokensOf).sum();
    var table = new Table();
    for (Item item : items.subList(0, items.size() < 2 ? 0 : Math.min(items.size(), ROWS / 2))) {
      table.add(
          nameOf(item),
          tokensOf(item),
          style.frame(bar(tokensOf(item), total))
              + " "
              + Math.round(100f * tokensOf(item) / total)
              + "%");
    }
    return table.render(
        style.bold("Biggest") + " of the ~" + Wording.number(total) + " tokens in every request",
        rows(ROWS),
        style);
  }

  private String touching(Path file) {
    var table = new Table();
    for (Item item : context.delivery().items()) {
      List<String> accesses = Context.accessesLoading(item, file);
      if (!accesses.isEmpty()) {
        String how = accesses.size() == 1 ? "on " + accesses.get(0) + " only" : "on read or write";
        table.add(
            nameOf(item),
            tokensOf(item),
            how + (item.form() == Form.WHOLE ? "" : "; " + remark(item)));
      }
    }
    String touching = Style.defuse("Touching " + context.words().path(file));
    String text = table.render(style.bold(touching + " adds"), Integer.MAX_VALUE, style);
    return text.isEmpty() ? "\n" + touching + " loads nothing more.\n" : text;
  }

  private String mentions() {
    var table = new Table();
    for (Item item : context.delivery().items()) {
      if (item.kind() == Kind.MENTION) {
        String reason = Style.defuse(context.reason(item));
        String fate =
            item.when() == When.NEVER
                ? style.of(Severity.ERROR, "not at all")
                : item.form() == Form.WHOLE
                    ? style.good("whole")
                    : style.of(Severity.WARNING, "cut");
        table.add(item.name(), tokensOf(item), fate + (reason.isEmpty() ? "" : ": " + reason));
      }
    }
    return table.render(style.bold("Mentions in the prompt"), Integer.MAX_VALUE, style);
  }

  private String section(String title, List<Item> items) {
    return table(items).render(heading(title, items), rows(ROWS), style);
  }

  private Table table(List<Item> items) {
    var table = new Table();
    for (Item item : items) {
      table.add(nameOf(item), tokensOf(item), remark(item));
    }
    return table;
  }

  private String heading(String title, List<Item> items) {
    int total = items.stream().mapToInt(this::tokensOf).sum();
    return style.bold(title) + (total == 0 ? "" : " (~" + Wording.number(total) + " tokens)");
  }

  private String remark(Item item) {
    // The budget's bar says why an entry is a bare name.
    String reason =
        item.form() == Form.NAME_ONLY && item.cause() != null
            ? ""
            : Style.defuse(context.reason(item));
    return item.form() == Form.WHOLE
        ? style.dim(reason)
        : style.of(Severity.WARNING, Context.word(item.form()))
            + (reason.isEmpty() ? "" : ": " + reason);
  }

  private String nameOf(Item item) {
    return FILES.contains(item.kind()) || item.name().isEmpty()
        ? context.words().barePath(item.path())
        : item.name();
  }

  private int tokensOf(Item item) {
    return tokens.getOrDefault(item, 0);
  }

  private List<Item> select(When when, List<Kind> kinds) {
    List<Item> items = inEffect(kinds);
    items.removeIf(item -> item.when() != when);
    return items;
  }

  private List<Item> inEffect(List<Kind> kinds) {
    List<Item> items = new ArrayList<>(context.delivery().items());
    items.removeIf(item -> item.when() == When.NEVER || !kinds.contains(item.kind()));
    return items;
  }

  private List<Item> heaviestFirst(List<Item> items) {
    items.sort(Comparator.comparingInt(item -> -tokensOf(item)));
    return items;
  }

  private int rows(int folded) {
    return unfolded ? Integer.MAX_VALUE : folded;
  }

  private static String bar(int part, int whole) {
    int filled = (int) Math.min(BAR, Math.round((double) BAR * part / Math.max(1, whole)));
    return "█".repeat(filled) + "░".repeat(BAR - filled);
  }
}
