package droplint.client;

import java.nio.file.Path;

/** What makes an on-demand item load. */
public interface Trigger {
  /** How the model touches a file. */
  enum Access {
    READ,
    WRITE
  }

  /** A phrase to follow "on": "touching a file under src/". */
  String describe();

  /** Whether touching this file, which need not exist, loads the item. */
  boolean firesOn(Path file, Access access);
}
