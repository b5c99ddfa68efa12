package droplint.rules.skills;

import droplint.client.skills.NotDiscovered;
import droplint.rules.Diagnostic;
import droplint.rules.Edit;
import droplint.rules.Fix;
import droplint.rules.Rule;
import droplint.rules.Severity;
import droplint.rules.Wording;
import droplint.workspace.PathText;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A skill, command or workflow in a place or shape in which the client does not find it. */
final class SkillNotDiscovered extends Rule<NotDiscovered> {
  SkillNotDiscovered() {
    super("skill-not-discovered", NotDiscovered.class);
  }

  @Override
  protected Diagnostic describe(NotDiscovered cause, Wording words) {
    Severity severity =
        switch (cause.certainty()) {
          case SURE -> Severity.ERROR;
          case LIKELY -> Severity.WARNING;
          case POSSIBLE -> Severity.NOTE;
        };
    String noun = Phrases.noun(cause.kind());
    return Diagnostic.of(
            severity,
            words.path(cause.span().path())
                + " does not load as a "
                + noun
                + " because "
                + reason(cause))
        .withHelp(help(cause))
        .withFix(fix(cause, words))
        .inGroup(cause.limit() > 0 ? "" : "a " + noun + " does not load when " + reason(cause));
  }

  private static String reason(NotDiscovered cause) {
    return switch (cause.reason()) {
      case FILE_NAME -> "its file is not named exactly `SKILL.md`";
      case NO_FOLDER -> "it has no folder of its own under `skills/`";
      case TOO_DEEP -> "it lies more than one folder below `skills/`";
      case WRONG_FOLDER -> "it is not under `.claude/" + Phrases.noun(cause.kind()) + "s/`";
      case OTHER_TOOL -> "it is only in `.agents/skills/`, which Claude Code does not read";
      case EXTENSION -> "its name does not end in `.md`";
      case DANGLING_LINK -> "it is a symbolic link to nothing";
      case LINK_AS_TEXT -> "it is a symbolic link that was checked out as a text file";
      case RESERVED_FOLDER -> "Claude Code keeps the name of its folder for itself";
      case FORBIDDEN_CHARACTER -> "its name holds `<`, `>` or an invisible character";
      case TOO_LARGE ->
          "it has "
              + Wording.number(cause.size())
              + " bytes, and the limit is "
              + Wording.number(cause.limit());
      case FRONTMATTER_TOO_LONG ->
          "its frontmatter has "
              + Wording.number(cause.size())
              + " characters, and the limit is "
              + Wording.number(cause.limit());
      case NO_META -> "it exports no `meta`";
      case FAULTY_META ->
          "its first statement is no plain `meta` literal with a `name` and a `description`";
    };
  }

  private static String help(NotDiscovered cause) {
    return switch (cause.reason()) {
      case FILE_NAME -> "rename the file to `SKILL.md`";
      case NO_FOLDER, TOO_DEEP ->
          "move it to `.claude/skills/<name>/SKILL.md`, or link its folder there";
      case WRONG_FOLDER -> "move it there";
      case OTHER_TOOL -> "link its folder into `.claude/skills/`";
      case EXTENSION -> "rename it to end in `.md`, in lower case";
      case DANGLING_LINK -> "point the link at an existing path, or delete it";
      case LINK_AS_TEXT ->
          "set `git config core.symlinks true` and check it out again, or copy the folder";
      case RESERVED_FOLDER, FORBIDDEN_CHARACTER -> "rename it";
      case TOO_LARGE, FRONTMATTER_TOO_LONG -> "move the bulk into other files and refer to them";
      case NO_META, FAULTY_META ->
          "start the script with `export const meta = {name: '…', description: '…'}`, without variables, calls or `+`";
    };
  }

  private static @Nullable Fix fix(NotDiscovered cause, Wording words) {
    Path target = cause.target();
    if (target == null) {
      return null;
    }
    return cause.reason() == NotDiscovered.Reason.OTHER_TOOL
        ? Fix.safe(
            "link it as " + words.path(target),
            new Edit.Link(target, PathText.folderOf(target).relativize(cause.moved())))
        : Fix.safe("move it to " + words.path(target), new Edit.Move(cause.moved(), target));
  }
}
