package droplint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class ShellTest {
  @Test
  void joinsAWordWhoseQuoteClosesEarly() {
    ShellWord word = Shell.parse("node \"$ROOT\"/bin/'a b'.cjs").commands().get(0).words().get(1);
    assertThat(word.parts())
        .extracting(part -> part.kind() + " " + part.text() + " " + part.quoted())
        .containsExactly("VARIABLE ROOT true", "LITERAL /bin/a b.cjs true");
    assertThat(word.fileName()).isEqualTo("a b.cjs");
  }

  @Test
  void tellsWhereOutputGoes() {
    assertThat(outline("a | b; c >log; d 2>/dev/null; x=$(e); { f; g; } >&2"))
        .containsExactly(
            "a PIPE",
            "| b STANDARD",
            "c REDIRECTED",
            "d STANDARD",
            "e CAPTURED",
            "STANDARD",
            "f REDIRECTED",
            "g REDIRECTED");
  }

  @Test
  void marksCommandsThatMayNotRun() {
    assertThat(outline("f() { a; }\nif b; then c; fi\ncase $x in p|q) d;; *) e;; esac\ng && h"))
        .containsExactly(
            "a STANDARD nested",
            "b STANDARD nested",
            "c STANDARD nested",
            "d STANDARD nested",
            "e STANDARD nested",
            "g STANDARD",
            "&& h STANDARD");
  }

  @Test
  void keepsAHereDocumentOutOfTheCommands() {
    Shell shell = Shell.parse("cat <<'END'\nsource $A [[\nEND\ncat <<END\n$B\nEND\n");
    assertThat(shell.commands()).extracting(ShellCommand::name).containsExactly("cat", "cat");
    assertThat(shell.commands().get(0).hereDocument().literal()).isEqualTo("source $A [[\n");
    assertThat(shell.variables()).extracting(ShellWord.Part::text).containsExactly("B");
  }

  @Test
  void findsVariablesInDefaultsButNotInQuotesOrComments() {
    assertThat(Shell.parse("echo '$A' \\$B \"${C:-$D}\" # $E").variables())
        .extracting(part -> part.text() + part.modifier())
        .containsExactly("D", "C:-$D");
  }

  @Test
  void findsBashSyntaxOnlyOutsideQuotes() {
    assertThat(Shell.parse("[[ a < b ]] && x &>f; y <<< z; grep '[[:x:]] &>' \"<<<\"").bashisms())
        .extracting(token -> token.text() + "@" + token.start())
        .containsExactly("[[@0", "&>@17", "<<<@24");
  }

  @Test
  @Timeout(5)
  void stopsAtDeepNesting() {
    for (String opener : List.of("$(", "( ", "${a:-", "if ", "cat <<a\n$(")) {
      assertThat(Shell.parse(opener.repeat(100_000)).tooDeep()).as(opener).isTrue();
    }
  }

  @Property(seed = "1")
  void everyWordLiesInTheText(@ForAll("shellLike") String text) {
    Shell shell = Shell.parse(text);
    for (ShellCommand command : shell.commands()) {
      for (ShellWord word : command.words()) {
        assertThat(word.end()).isBetween(word.start() + 1, text.length());
      }
    }
    for (ShellWord.Part variable : shell.variables()) {
      assertThat(text.substring(variable.start(), variable.end())).startsWith("$");
    }
  }

  @Provide
  Arbitrary<String> shellLike() {
    return Arbitraries.of(
            "a",
            " ",
            "\n",
            "\r",
            "'",
            "\"",
            "`",
            "\\",
            "$",
            "${",
            "}",
            "{ ",
            "(",
            ")",
            ";",
            ";;",
            "&",
            "|",
            "<",
            ">",
            "<<",
            "#",
            "=",
            "2",
            "~/",
            "if ",
            "fi",
            "case ",
            "esac",
            "for ",
            "done",
            "[[ ",
            "]]",
            "function ")
        .list()
        .ofMaxSize(30)
        .map(pieces -> String.join("", pieces));
  }

  private static List<String> outline(String text) {
    return Shell.parse(text).commands().stream()
        .map(c -> c.after() + " " + c.name() + " " + c.output() + (c.isNested() ? " nested" : ""))
        .map(String::strip)
        .toList();
  }
}
