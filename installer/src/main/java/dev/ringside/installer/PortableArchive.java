package dev.ringside.installer;

import static java.nio.file.StandardCopyOption.COPY_ATTRIBUTES;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The Linux app image, with its console launcher, as a folder that runs wherever it is unpacked.
 */
record PortableArchive(AppImage app, Path image, Path target) {
  Path build() throws IOException, InterruptedException {
    copy("installer/src/main/linux/ringside", "bin/ringside");
    copy("scripts/launch.sh", "lib/launch.sh");

    new Command("chmod", "-R", "u+w,go=rX", image).run();
    Path archive =
        target.resolve(
            "ringside-" + app.version() + "-linux-" + System.getProperty("os.arch") + ".tar.gz");
    new Command("tar", "--create", "--gzip", "--owner=0", "--group=0", "--force-local")
        .with("--file", archive, "--directory", app.work(), OperatingSystem.LINUX.image)
        .run();
    return archive;
  }

  private void copy(String source, String inImage) throws IOException {
    Files.copy(app.checkout().resolve(source), image.resolve(inImage), COPY_ATTRIBUTES);
  }
}
