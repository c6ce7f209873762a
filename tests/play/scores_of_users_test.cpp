#include <grp.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "harness/process.hpp"
#include "harness/test.hpp"
#include "motus/scores.hpp"

BOOST_AUTO_TEST_SUITE(scores_of_users_test)

using namespace motus;
using namespace motus::test;

constexpr gid_t kClassGroup = 61000;

// A folder of the class's group, with these permissions. Only root can act as several users.
struct Classroom : Workspace {
  explicit Classroom(mode_t mode) {
    if (::geteuid() != 0 || ::chown(folder().c_str(), 0, kClassGroup) != 0) {
      skip_suite("acting as other users needs root");
    }
    ::chmod(folder().c_str(), mode);
  }

  // Returns how many of them got the outcome expected.
  int save_at_once(int pupils, std::string_view expected) const {
    std::vector<pid_t> savers;
    for (int pupil = 1; pupil <= pupils; ++pupil) {
      savers.push_back(::fork());
      if (savers.back() != 0) continue;
      const uid_t user = kClassGroup + pupil;
      ::umask(077);
      if (::setgroups(1, &kClassGroup) != 0 || ::setgid(user) != 0 || ::setuid(user) != 0)
        ::_exit(2);
      ::_exit(error_code([&] { save_score(path("s.txt"), {"pupil", pupil}); }) == expected ? 0 : 1);
    }
    int count = 0;
    for (const pid_t saver : savers) {
      int status = 0;
      ::waitpid(saver, &status, 0);
      count += code_of(status) == 0 ? 1 : 0;
    }
    return count;
  }
};

BOOST_AUTO_TEST_CASE(different_users_share_one_file_in_an_open_a_group_or_a_sticky_folder) {
  for (const mode_t mode : {0777, 0770, 02770, 01777}) {
    const Classroom room(mode);
    BOOST_CHECK_EQUAL(room.save_at_once(35, "none"), 35);
    BOOST_CHECK_EQUAL(read_scores(room.path("s.txt")).scores.size(), 35U);
  }
}

BOOST_AUTO_TEST_CASE(a_read_only_folder_is_reported_and_the_old_file_stays) {
  const Classroom room(0755);
  ::chmod(room.write("s.txt", "Ann / 1\n").c_str(), 0666);
  BOOST_CHECK_EQUAL(room.save_at_once(1, "file.read_only"), 1);
  BOOST_CHECK_EQUAL(room.read("s.txt"), "Ann / 1\n");
}

BOOST_AUTO_TEST_SUITE_END()
