package droplint.testing;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** Gives each test a fresh git repository. */
public abstract class InSandbox {
  protected Sandbox sandbox;

  @BeforeEach
  protected final void openSandbox() throws IOException {
    sandbox = Sandbox.withGit();
  }

  @AfterEach
  protected final void closeSandbox() throws IOException {
    sandbox.close();
  }
}
