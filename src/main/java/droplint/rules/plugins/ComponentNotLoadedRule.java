package droplint.rules.plugins;

import droplint.client.plugins.Component;
import droplint.client.plugins.ComponentNotLoaded;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.ListLayout;
import droplint.rules.Rule;
import droplint.rules.Wording;
import droplint.syntax.JsonWriter;
import droplint.syntax.Node;
import droplint.syntax.Span;
import org.jspecify.annotations.Nullable;

/** A skill, command, subagent or other part that its plugin does not load. */
final class ComponentNotLoadedRule extends Rule<ComponentNotLoaded> {
  ComponentNotLoadedRule() {
    super("plugin-component-not-loaded", ComponentNotLoaded.class);
  }

  @Override
  protected Diagnostic describe(ComponentNotLoaded cause, Wording words) {
    String file = words.path(cause.span().path());
    if (cause instanceof ComponentNotLoaded.SkippedPath skipped) {
      return Defects.describe(skipped.path(), "loads nothing from it", words)
          .inGroup(file + " has paths that load nothing");
    }
    if (cause instanceof ComponentNotLoaded.TooLarge large) {
      return Diagnostic.error(
              file
                  + " has "
                  + Wording.count(large.size(), "byte")
                  + ", over the limit of "
                  + Wording.number(large.limit())
                  + notLoaded(large.component()))
          .withHelp("move most of the text into other files");
    }
    if (cause instanceof ComponentNotLoaded.DanglingLink) {
      return Diagnostic.error(file + " is a link that leads nowhere" + notLoaded(Component.SKILL))
          .withHelp("point the link at the skill's folder, or remove it")
          .inGroup("plugin skills are links that lead nowhere");
    }
    return cause instanceof ComponentNotLoaded.LeftOut leftOut
        ? describe(leftOut, file, words)
        : describe((ComponentNotLoaded.Misplaced) cause, file, words);
  }

  private static Diagnostic describe(ComponentNotLoaded.LeftOut cause, String file, Wording words) {
    Component component = cause.component();
    String list = "`" + component.key() + "` in " + words.path(cause.list().span().path());
    String replaces = " replaces the folder `" + component.defaultPath() + "/`";
    return Diagnostic.error(list + replaces + " and leaves out " + file + notLoaded(component))
        .withRelated(cause.list().span().slice(0, 1), "only these load")
        .withHelp("add " + Wording.quote(cause.entry()) + " to the list, or remove the list")
        .withFix(append(cause.list(), JsonWriter.compact(cause.entry())))
        .inGroup(list + replaces + " and leaves files out");
  }

  private static Diagnostic describe(
      ComponentNotLoaded.Misplaced cause, String file, Wording words) {
    String fault =
        switch (cause.layout()) {
          case BESIDE_MANIFEST -> "inside `.claude-plugin/`, where only the manifest is read";
          case FLAT_FILE -> "directly in `skills/`, not in a folder as `SKILL.md`";
          case WRONG_FILE_NAME -> "not named exactly `SKILL.md`";
          case TOO_DEEP -> "more than one folder below `skills/`";
          case AT_ROOT -> "in the root of a plugin that has `skills/` or a `skills` key";
          case INSIDE_FOLDER_SKILL ->
              "hidden by `skills/SKILL.md`, which makes `skills/` one skill";
        };
    Diagnostic misplaced =
        Diagnostic.error(file + " is " + fault + notLoaded(cause.component()))
            .inGroup("files of the plugin in " + words.path(cause.root()) + " are " + fault);
    ComponentNotLoaded.Move move = cause.move();
    return move == null
        ? misplaced.withHelp("name it under `" + cause.component().key() + "` in the manifest")
        : misplaced
            .withHelp("move " + words.path(move.from()) + " to " + words.path(move.to()))
            .withFix(Fix.safe("move it", new Edit.Move(move.from(), move.to())));
  }

  private static String notLoaded(Component component) {
    return ", so Claude Code does not load this " + component.noun();
  }

  /** Adds an item that is laid out like the last one. */
  private static @Nullable Fix append(Node list, String literal) {
    Span span = list.span();
    Edit edit;
    if (list instanceof Node.Mapping) {
      return null;
    } else if (list instanceof Node.Text) {
      edit = new Edit.Replace(span, "[" + span.text() + ", " + literal + "]");
    } else if (list.items().isEmpty()) {
      edit = new Edit.Replace(span, "[" + literal + "]");
    } else {
      Span last = list.items().get(list.items().size() - 1).span();
      edit = new Edit.Replace(last.atEnd(), ListLayout.separatorAfter(last) + literal);
    }
    return Fix.safe("add it to the list", edit);
  }
}
