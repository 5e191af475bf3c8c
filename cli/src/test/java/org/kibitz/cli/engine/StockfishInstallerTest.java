package org.kibitz.cli.engine;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.kibitz.engine.HostSystem;
import org.kibitz.testing.Needs;
import org.kibitz.testing.Scripts;

/** With scripts for the package managers, and the release on a loopback server. */
class StockfishInstallerTest {
    private final List<String> progress = new ArrayList<>();
    private HttpServer server;
    private HostSystem host;

    @TempDir
    Path home;

    @BeforeEach
    void prepare() throws IOException {
        host = host("Linux", "amd64");
        Scripts.write(home.resolve("bin/tar"), "exec '" + Needs.program("tar") + "' \"$@\"");
        server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        server.start();
    }

    @AfterEach
    void stop() {
        server.stop(0);
    }

    private HostSystem host(String os, String arch) {
        return new HostSystem(os, arch, home, Map.of("PATH", home.resolve("bin").toString()), List.of());
    }

    private Optional<Path> install(String setting, StockfishSource... supplies) {
        return StockfishInstaller.findOrInstall(setting, progress::add, host, List.of(supplies));
    }

    private Path archive(String member, String onGo) throws Exception {
        Path folder = Files.createTempDirectory(home, "archive");
        Scripts.engine(folder.resolve(member), onGo);
        ExternalCommand.named("tar", host).run(folder, List.of("-cf", "archive.tar", member));
        return folder.resolve("archive.tar");
    }

    /** Served behind a redirect, as the real one is. */
    private OfficialRelease release(String build, String onGo) throws Exception {
        byte[] archive = Files.readAllBytes(archive("stockfish/" + build, onGo));
        server.createContext("/release/" + build + ".tar", exchange -> {
            exchange.getResponseHeaders().add("Location", "/files/" + build);
            exchange.sendResponseHeaders(302, -1);
            exchange.close();
        });
        server.createContext("/files/" + build, exchange -> {
            exchange.sendResponseHeaders(200, archive.length);
            exchange.getResponseBody().write(archive);
            exchange.close();
        });
        return pinned(
                build,
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(archive)));
    }

    private OfficialRelease pinned(String build, String sha256) {
        URI address = URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/release/");
        return new OfficialRelease(host, address, build, sha256);
    }

    private StockfishSource debian(String aptGet) throws Exception {
        Path archive = archive("usr/games/stockfish", Scripts.ANSWER);
        Scripts.write(home.resolve("bin/apt-get"), aptGet.replace("FETCH", "cp '" + archive + "' stockfish_1_all.deb"));
        Scripts.write(home.resolve("bin/dpkg-deb"), "[ $1 = -x ] && mkdir \"$3\" && tar -xf \"$2\" -C \"$3\"");
        return new DebianPackage(host);
    }

    private void assertInstalled(Optional<Path> result) {
        assertThat(result).as("%s", progress).contains(host.cachedStockfish());
        assertThat(host.cachedStockfish()).isExecutable();
        assertThat(host.cachedStockfish().getParent().toFile().list()).containsExactly("stockfish");
    }

    @Test
    void debiansPackageIsFetchedOnceAndFoundAfterwards() throws Exception {
        StockfishSource debian = debian("[ \"$1 $2\" = 'download stockfish' ] && FETCH");
        assertInstalled(install("auto", debian));
        assertInstalled(install("auto", debian));
        assertThat(progress)
                .containsExactly(
                        "Getting Stockfish from Debian's package...",
                        "Fake 1 is now at " + host.cachedStockfish() + ".");
    }

    @Test
    void aMachineWithoutPackageListsGetsListsOfItsOwn() throws Exception {
        assertInstalled(install("auto", debian("""
                case "$*" in
                  update*Dir::State::Lists=*) : > lists/updated ;;
                  download*Dir::State::Lists=*) [ -e lists/updated ] && FETCH ;;
                  *) exit 100 ;;
                esac""")));
    }

    @Test
    void homebrewsBottleIsUnpacked() throws Exception {
        Path bottle = archive("stockfish/17.1/bin/stockfish", Scripts.ANSWER);
        Scripts.write(
                home.resolve("bin/brew"), "case $1 in fetch) ;; --cache) echo '" + bottle + "' ;; *) exit 1 ;; esac");
        assertInstalled(install("auto", new HomebrewBottle(host)));
    }

    @Test
    void eachFailureIsExplainedAndTheNextSupplyTried() throws Exception {
        assertInstalled(install(
                "auto",
                debian("echo 'E: no network' >&2; exit 100"),
                pinned("absent", "0"),
                release("new-processor", "exit 132"),
                release("plain", Scripts.ANSWER)));
        assertThat(String.join("\n", progress))
                .containsSubsequence("status 100 (E: no network)", "download failed", "status 132", "is now at");
    }

    @Test
    void anArchiveWithAnotherChecksumIsNeverUnpacked() throws Exception {
        String real = release("plain", Scripts.ANSWER).sha256();
        Scripts.write(home.resolve("bin/tar"), ": > \"$0.ran\"");
        assertThat(install("auto", pinned("plain", "0".repeat(64)))).isEmpty();
        assertThat(progress.get(1)).contains("its SHA-256 is " + real);
        assertThat(home.resolve("bin/tar.ran")).doesNotExist();
        assertThat(host.cachedStockfish().getParent()).isEmptyDirectory();
    }

    @Test
    void aCacheThatCannotBeWrittenIsNamed() throws Exception {
        Files.writeString(home.resolve(".cache"), "a file");
        assertThat(install("auto", release("plain", Scripts.ANSWER))).isEmpty();
        assertThat(progress.get(1)).contains("cannot write to " + home.resolve(".cache/kibitz/engine"));
    }

    @Test
    void noneFetchesNothing() throws Exception {
        assertThat(install("none", release("plain", Scripts.ANSWER))).isEmpty();
        assertThat(progress).isEmpty();
    }

    @Test
    void onlySuppliesThatSuitTheMachineAreOffered() throws Exception {
        assertThat(StockfishInstaller.sources(host("Linux", "aarch64"))).isEmpty();
        debian("exit 1");
        assertThat(StockfishInstaller.sources(host))
                .extracting(StockfishSource::name)
                .containsExactly(
                        "Debian's package",
                        "the official release (stockfish-ubuntu-x86-64-avx2)",
                        "the official release (stockfish-ubuntu-x86-64)");
        Scripts.write(home.resolve("bin/brew"), "exit 1");
        assertThat(StockfishInstaller.sources(host("Mac OS X", "aarch64")))
                .extracting(StockfishSource::name)
                .containsExactly("Homebrew", "the official release (stockfish-macos-m1-apple-silicon)");
    }
}
