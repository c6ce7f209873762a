#include <sys/resource.h>
#include <csignal>
#include <filesystem>

#include "harness/test.hpp"
#include "harness/workspace.hpp"
#include "support/files.hpp"

BOOST_AUTO_TEST_SUITE(files_test)

using namespace motus;
using namespace motus::test;

namespace fs = std::filesystem;

// While it lives, a write past ten bytes fails as on a full disk.
class TinyDisk {
 public:
  TinyDisk() : handler_(std::signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit tiny{10, usual_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &tiny);
  }
  ~TinyDisk() {
    setrlimit(RLIMIT_FSIZE, &usual_);
    std::signal(SIGXFSZ, handler_);
  }

 private:
  rlimit usual_{};
  void (*handler_)(int);
};

BOOST_AUTO_TEST_CASE(reading_stops_at_the_limit) {
  const Workspace folder;
  const std::string path = folder.write("a", "12345");
  BOOST_CHECK_EQUAL(read_file(path, 5), "12345");
  BOOST_CHECK_EQUAL(error_code([&] { read_file(path, 4); }), "file.too_large");
  BOOST_CHECK_EQUAL(error_code([] { read_file("/dev/zero", 3 * kMebibyte); }), "file.too_large");
}

BOOST_AUTO_TEST_CASE(a_full_disk_leaves_the_old_file_whole_and_no_draft) {
  const Workspace folder;
  const std::string path = folder.write("a", "old");
  const std::string code = error_code([&] {
    const TinyDisk disk;
    write_file(path, std::string(100, 'x'));
  });
  BOOST_CHECK_EQUAL(code, "file.disk_full");
  BOOST_CHECK_EQUAL(folder.read("a"), "old");
  BOOST_CHECK_EQUAL(std::distance(fs::directory_iterator(folder.folder()), {}), 1);
}

BOOST_AUTO_TEST_CASE(writing_keeps_links_and_permissions) {
  const Workspace folder;
  const fs::perms own = fs::perms::owner_read | fs::perms::owner_write;
  fs::permissions(folder.write("real", "old"), own);
  fs::create_symlink("real", folder.path("link"));
  write_file(folder.path("link"), "new");
  BOOST_CHECK(fs::is_symlink(folder.path("link")));
  BOOST_CHECK_EQUAL(folder.read("real"), "new");
  BOOST_CHECK(fs::status(folder.path("real")).permissions() == own);
}

BOOST_AUTO_TEST_CASE(a_place_that_cannot_be_written_is_explained) {
  const Workspace folder;
  fs::create_symlink("loop", folder.path("loop"));
  const auto refusal = [](const std::string& path) {
    return error_code([&] { write_file(path, "x"); });
  };
  BOOST_CHECK_EQUAL(refusal(folder.folder()), "file.is_folder");
  BOOST_CHECK_EQUAL(refusal(folder.path("absent/a")), "file.no_folder");
  BOOST_CHECK_EQUAL(refusal(folder.path("loop")), "file.write_failed");
  BOOST_CHECK_EQUAL(refusal("/dev/full"), "file.disk_full");
}

BOOST_AUTO_TEST_SUITE_END()
