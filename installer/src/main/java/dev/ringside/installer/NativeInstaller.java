package dev.ringside.installer;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Has jpackage wrap the app image for Windows or macOS. */
record NativeInstaller(AppImage app, Path image, Path target) {
  /** Windows replaces an older Ringside only while this stays the same. */
  private static final String UPGRADE_CODE = "6c0b3f0e-5a47-4d0b-9b55-2f6f1a7d83c4";

  /** For one user, so that it needs no administrator, and the program may set its jars' times. */
  Path msi() throws IOException, InterruptedException {
    wrap("msi")
        .with("--win-per-user-install", "--win-menu", "--win-menu-group", "Ringside")
        .with("--win-upgrade-uuid", UPGRADE_CODE)
        // The default, %LOCALAPPDATA%\Ringside, holds the user's clusters, and removal empties it.
        .with("--install-dir", "Programs\\Ringside")
        .with("--file-associations", app.checkout().resolve(AppImage.CQL_FILES))
        .with("--file-associations", app.checkout().resolve(AppImage.LAB_FILES))
        .run();
    return target.resolve("Ringside-" + app.version() + ".msi");
  }

  Path dmg() throws IOException, InterruptedException {
    // The start-up cache was added after jpackage sealed the bundle.
    new Command("codesign", "--force", "--deep", "--sign", "-", image).run();
    wrap("dmg").run();
    // jpackage gives the packages for Intel and for Apple's processors the same name.
    return Files.move(
        target.resolve("Ringside-" + app.bundleVersion() + ".dmg"),
        target.resolve("Ringside-" + app.version() + "-" + System.getProperty("os.arch") + ".dmg"),
        StandardCopyOption.REPLACE_EXISTING);
  }

  private Command wrap(String type) {
    return app.jpackage(type).with("--app-image", image, "--dest", target);
  }
}
