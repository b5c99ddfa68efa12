package droplint.workspace;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Raw access to files. Git's index and pending edits stand in for the real disk through this. */
public interface Disk {
  /** What a name in a folder is. */
  enum Kind {
    FILE,
    FOLDER,
    LINK,
    /** A pipe, socket or device, which is never opened. */
    SPECIAL,
    ABSENT
  }

  /** A name's kind and size in bytes. */
  record Entry(Kind kind, long size) {
    public static final Entry ABSENT = new Entry(Kind.ABSENT, 0);
    public static final Entry FOLDER = new Entry(Kind.FOLDER, 0);
    public static final Entry LINK = new Entry(Kind.LINK, 0);
  }

  /** Describes the path itself, without following a final link. */
  Entry entry(Path path);

  List<String> names(Path folder) throws IOException;

  /** Reads at most {@code limit} bytes. */
  byte[] bytes(Path file, int limit) throws IOException;

  Path linkTarget(Path link) throws IOException;

  boolean isExecutable(Path file);
}
