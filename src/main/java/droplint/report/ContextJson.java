package droplint.report;

import static droplint.syntax.JsonWriter.object;

import droplint.client.Item;
import droplint.client.ListingBudget;
import droplint.rules.Area;
import droplint.rules.Wording;
import droplint.syntax.JsonWriter;
import droplint.workspace.Unchecked;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A delivery as JSON. The fields are described in docs/context.md. */
public final class ContextJson {
  private ContextJson() {}

  public static String render(Context context) {
    Wording words = context.words();
    List<Object> items = new ArrayList<>();
    for (Item item : context.delivery().items()) {
      items.add(item(item, context));
    }
    List<Object> unchecked = new ArrayList<>();
    for (Unchecked one : context.unchecked()) {
      unchecked.add(object("path", Report.pathOf(one.path(), words), "reason", one.reason()));
    }
    ListingBudget budget = context.delivery().budget();
    return JsonWriter.pretty(
        object(
            "version",
            1,
            "claudeVersion",
            words.release().toString(),
            "items",
            items,
            "listingBudget",
            budget == null
                ? null
                : object(
                    "limit",
                    budget.limit(),
                    "bundled",
                    budget.bundled(),
                    "used",
                    budget.used(),
                    "wanted",
                    budget.wanted()),
            "notChecked",
            unchecked));
  }

  private static Object item(Item item, Context context) {
    Wording words = context.words();
    var json =
        object(
            "kind",
            Context.word(item.kind()),
            "path",
            Report.pathOf(item.path(), words),
            "name",
            item.name(),
            "when",
            Context.word(item.when()),
            "form",
            Context.word(item.form()),
            "tokens",
            item.tokens(),
            "reason",
            context.reason(item));
    if (item.cause() != null) {
      json.put("rule", Area.ruleFor(item.cause()).id());
    }
    if (item.importer() != null) {
      json.put("importedBy", Report.pathOf(item.importer(), words));
    }
    List<Object> touches = new ArrayList<>();
    for (Path file : context.touched()) {
      List<String> accesses = Context.accessesLoading(item, file);
      if (!accesses.isEmpty()) {
        touches.add(object("path", Report.pathOf(file, words), "on", accesses));
      }
    }
    if (!touches.isEmpty()) {
      json.put("loadedByTouching", touches);
    }
    return json;
  }
}
