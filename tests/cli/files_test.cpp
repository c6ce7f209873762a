#include <fcntl.h>
#include <sys/file.h>
#include <sys/resource.h>
#include <unistd.h>
#include <csignal>
#include <filesystem>

#include "base/files.hpp"
#include "harness/test.hpp"
#include "harness/workspace.hpp"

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

BOOST_AUTO_TEST_CASE(a_save_removes_abandoned_drafts_and_nothing_else) {
  const Workspace folder;
  const std::string abandoned = folder.write(".motus-7-0.tmp", "half");
  const std::vector<std::string> kept{folder.write(".motus-7-1.tmp", "locked by its writer"),
                                      folder.write(".motus-notes-1.tmp", "mine"),
                                      folder.write(".motus-.tmp", "mine")};
  const Descriptor writer(::open(kept[0].c_str(), O_WRONLY | O_CLOEXEC));
  BOOST_REQUIRE_EQUAL(::flock(writer.get(), LOCK_EX), 0);
  write_file(folder.path("a"), "new");
  BOOST_CHECK(!fs::exists(abandoned));
  for (const std::string& path : kept) BOOST_CHECK_MESSAGE(fs::exists(path), path);
}

BOOST_AUTO_TEST_CASE(a_private_file_is_its_owners_alone_even_in_place_of_an_open_one) {
  const Workspace folder;
  fs::permissions(folder.write("open", "old"), fs::perms::all);
  for (const char* name : {"open", "new"}) {
    write_file(folder.path(name), "marks", Readers::owner);
    BOOST_CHECK(fs::status(folder.path(name)).permissions() ==
                (fs::perms::owner_read | fs::perms::owner_write));
  }
}

std::string refusal_to_replace(const std::string& path, const OutputRule& rule) {
  return error_code([&] {
    require_replaceable(path, rule, [](std::string_view bytes) { return bytes == "own"; });
  });
}

BOOST_AUTO_TEST_CASE(only_an_empty_file_or_one_of_its_own_kind_is_replaced_unless_forced) {
  const Workspace folder;
  BOOST_CHECK_EQUAL(refusal_to_replace(folder.path("new"), {}), "none");
  BOOST_CHECK_EQUAL(refusal_to_replace("/dev/null", {{"/dev/null"}}), "none");
  BOOST_CHECK_EQUAL(refusal_to_replace(folder.write("empty", ""), {}), "none");
  BOOST_CHECK_EQUAL(refusal_to_replace(folder.write("earlier", "own"), {}), "none");
  BOOST_CHECK_EQUAL(refusal_to_replace(folder.write("essay", "text"), {}), "file.other_kind");
  BOOST_CHECK_EQUAL(refusal_to_replace(folder.path("essay"), {.force = true}), "none");
  BOOST_CHECK_EQUAL(refusal_to_replace(folder.folder(), {.force = true}), "file.is_folder");
  BOOST_CHECK_EQUAL(refusal_to_replace(folder.path("absent/a"), {}), "file.no_folder");
}

BOOST_AUTO_TEST_CASE(an_input_is_never_replaced_under_any_of_its_names) {
  const Workspace folder;
  const std::string input = folder.write("class/pupil/work", "own");
  fs::create_symlink(input, folder.path("soft"));
  fs::create_hard_link(input, folder.path("hard"));
  fs::create_directory_symlink("..", folder.path("class/pupil/loop"));
  for (const char* read : {"class", "class/pupil/work", "soft", "hard"}) {
    for (const char* written : {"class/pupil/work", "class/../soft", "hard"}) {
      BOOST_CHECK_EQUAL(refusal_to_replace(folder.path(written), {{folder.path(read)}, true}),
                        "file.is_input");
    }
  }
  const OutputRule rule{{folder.path("class"), folder.path("absent")}};
  BOOST_CHECK_EQUAL(refusal_to_replace(folder.path("class/new"), rule), "none");
  BOOST_CHECK_EQUAL(refusal_to_replace(folder.write("beside", "own"), rule), "none");
}

BOOST_AUTO_TEST_CASE(a_lock_is_held_until_its_holder_is_gone) {
  const Workspace folder;
  fs::create_symlink("a", folder.path("link"));
  std::optional<FileLock> lock(std::in_place, folder.path("link"));
  const Descriptor other(::open(folder.path(".a.lock").c_str(), O_RDWR | O_CLOEXEC));
  BOOST_REQUIRE(other);
  BOOST_CHECK_NE(::flock(other.get(), LOCK_EX | LOCK_NB), 0);
  lock.reset();
  BOOST_CHECK_EQUAL(::flock(other.get(), LOCK_EX | LOCK_NB), 0);
}

BOOST_AUTO_TEST_SUITE_END()
