package droplint.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AbsoluteGlobTest {
  @ParameterizedTest
  @CsvSource({
    "**/x/CLAUDE.md, true, false",
    "**/x/**, true, false",
    "*/**/x/CLAUDE.md, true, false",
    "/work/.app/*/CLAUDE.md, true, false",
    "'**/{x,y}/*.md', true, false",
    "**/@(x|y)/*.md, true, false",
    "**/@(x)/*.md, true, false",
    "**/{w..y}/*.md, true, false",
    "**/{x}/*.md, false, false",
    "'**/{y, x}/*.md', false, false",
    "**/!(y|z)/CLAUDE.md, true, false",
    "**/!(y|x)/CLAUDE.md, false, false",
    "**/!(CLA).md, false, false",
    "**/[w-y]/*.md, true, false",
    "**/[^x]/*.md, false, false",
    "**/x/claude.md, false, false",
    "**/x, false, false",
    "/x/**, false, false",
    "C:/work/**, false, false",
    "CLAUDE.md, false, true",
    "*.md, false, true",
    "x/**, false, true",
    "./x/**, false, true",
    "*/x/CLAUDE.md, false, true"
  })
  void aGlobSpansTheWholeAbsolutePath(String written, boolean matches, boolean isRelative) {
    var glob = new AbsoluteGlob(written);
    assertThat(glob.matches("/work/.app/x/CLAUDE.md")).isEqualTo(matches);
    assertThat(glob.isRelative()).isEqualTo(isRelative);
  }

  @Property(seed = "31")
  void aNegationSelectsEveryOtherPath(@ForAll("globs") String glob, @ForAll("paths") String path) {
    assertThat(new AbsoluteGlob("!" + glob).matches(path))
        .isNotEqualTo(new AbsoluteGlob(glob).matches(path));
  }

  @Property(seed = "32")
  void aPathIsMatchedByItselfAndByItsNameAtAnyDepth(@ForAll("paths") String path) {
    assertThat(new AbsoluteGlob(path).matches(path)).isTrue();
    assertThat(new AbsoluteGlob("**" + path.substring(path.lastIndexOf('/'))).matches(path))
        .isTrue();
  }

  @Provide
  Arbitrary<String> globs() {
    return Arbitraries.of("a", ".b", "/", "*", "**", "?", "{a,.b}", "@(a|C)", "[", "]", "\\", "{")
        .list()
        .ofMaxSize(6)
        .map(parts -> String.join("", parts));
  }

  @Provide
  Arbitrary<String> paths() {
    return Arbitraries.of("/a", "/.b", "/C", "/a b")
        .list()
        .ofMinSize(1)
        .ofMaxSize(4)
        .map(parts -> String.join("", parts));
  }
}
