package droplint.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import droplint.workspace.PathText;
import droplint.workspace.Programs;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.io.file.StandardDeleteOption;

/** A scratch project, home and managed folder, and droplint run in-process on them. */
public final class Sandbox implements AutoCloseable {
  private static final Pattern REPEAT =
      Pattern.compile("\\{\\{(\\d+)\\*(.*?)\\}\\}", Pattern.DOTALL);
  private static final Path GIT =
      Programs.onPath("git", Path.of("").getFileSystem(), System.getenv());

  private final Path root;
  private final Map<String, String> environment = new HashMap<>();
  private String startFolder = ".";
  private String release = Case.REFERENCE_RELEASE;

  public Sandbox() throws IOException {
    root =
        Files.createDirectory(Files.createTempDirectory("droplint").toRealPath().resolve("case"));
    for (String folder : List.of("project", "home", "managed")) {
      Files.createDirectory(root.resolve(folder));
    }
    environment.put("HOME", home().toString());
    environment.put("PATH", GIT.getParent().toString());
    environment.put("GIT_CONFIG_NOSYSTEM", "1");
  }

  /** A sandbox whose project is a git repository. */
  public static Sandbox withGit() throws IOException {
    var sandbox = new Sandbox();
    sandbox.git("init", "--quiet", "--template=");
    return sandbox;
  }

  public Path root() {
    return root;
  }

  public Path project() {
    return root.resolve("project");
  }

  public Path home() {
    return root.resolve("home");
  }

  public Path startFolder() {
    return project().resolve(startFolder).normalize();
  }

  /** Expands {@code {{N*text}}}, {@code {project}} and {@code {home}}. */
  public String expand(String text) {
    return REPEAT
        .matcher(text)
        .replaceAll(m -> Matcher.quoteReplacement(m.group(2).repeat(Integer.parseInt(m.group(1)))))
        .replace("{project}", PathText.slashed(project()))
        .replace("{home}", PathText.slashed(home()));
  }

  /** Writes a file. Names start at the project, so the home folder is {@code ../home}. */
  public Path write(String name, String text) throws IOException {
    return write(name, expand(text).getBytes(UTF_8));
  }

  public Path write(String name, byte[] bytes) throws IOException {
    return Files.write(prepare(name), bytes);
  }

  public void link(String name, String target) throws IOException {
    Files.createSymbolicLink(prepare(name), Path.of(expand(target)));
  }

  public String read(String name) throws IOException {
    return Files.readString(project().resolve(name));
  }

  public void setVariable(String name, String value) {
    environment.put(name, expand(value));
  }

  public void startIn(String folder) throws IOException {
    startFolder = folder;
    Files.createDirectories(startFolder());
  }

  public void useRelease(String version) {
    release = version;
  }

  /** Runs git in the project and returns its output. */
  public String git(String... arguments) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                GIT.toString(), "-c", "user.name=test", "-c", "user.email=test@example.invalid"));
    command.addAll(List.of(arguments));
    var builder =
        new ProcessBuilder(command).directory(project().toFile()).redirectErrorStream(true);
    builder.environment().keySet().removeIf(name -> name.startsWith("GIT_"));
    builder.environment().putAll(environment);
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.onExit().join().exitValue()).as(output).isZero();
    return output;
  }

  /** Runs droplint with the sandbox's release and managed folder. */
  public Outcome lint(String... arguments) {
    List<String> all = new ArrayList<>(List.of(arguments));
    int end = all.contains("--") ? all.indexOf("--") : all.size();
    all.addAll(end, List.of("--managed-dir", root.resolve("managed").toString()));
    if (!all.contains("--claude-version")) {
      all.addAll(end, List.of("--claude-version", release));
    }
    return run(all, null);
  }

  /** The findings of {@code lint .} with these options, as {@link Outcome#findings} gives them. */
  public List<String> findings(String... options) {
    return lint(Stream.concat(Stream.of(".", "--format", "json"), Stream.of(options))
            .toArray(String[]::new))
        .findings();
  }

  /** Runs droplint with exactly these arguments; on a terminal if there is typed input. */
  public Outcome run(List<String> arguments, String typed) {
    return Outcome.of(arguments, startFolder(), Map.copyOf(environment), typed);
  }

  /** Encodes text under a Python codec name, as case files give it. */
  public static byte[] encode(String text, String codec) {
    return switch (codec.toLowerCase(Locale.ROOT)) {
      case "utf-16" -> ("\uFEFF" + text).getBytes(StandardCharsets.UTF_16LE);
      case "utf-16-le" -> text.getBytes(StandardCharsets.UTF_16LE);
      case "utf-16-be" -> text.getBytes(StandardCharsets.UTF_16BE);
      case "utf-8-sig" -> ("\uFEFF" + text).getBytes(UTF_8);
      case "latin-1" -> text.getBytes(StandardCharsets.ISO_8859_1);
      case "cp949" -> text.getBytes(Charset.forName("x-windows-949"));
      default -> text.getBytes(Charset.forName(codec));
    };
  }

  @Override
  public void close() throws IOException {
    PathUtils.deleteDirectory(root.getParent(), StandardDeleteOption.OVERRIDE_READ_ONLY);
  }

  private Path prepare(String name) throws IOException {
    Path path = project().resolve(name).normalize();
    Files.createDirectories(path.getParent());
    return path;
  }
}
