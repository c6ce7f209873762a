#include "motus/teach/classroom/class_files.hpp"

#include "classroom/archive.hpp"
#include "classroom/class_limits.hpp"
#include "harness/process.hpp"
#include "harness/test.hpp"
#include "motus/text.hpp"

BOOST_AUTO_TEST_SUITE(class_files_test)

using namespace motus;
using namespace motus::teach;
using namespace motus::test;

// "path=content" or "path!problem", without the folders.
std::string listed(const std::vector<ClassFile>& files) {
  std::vector<std::string> lines;
  for (const auto& [path, content, problem] : files) {
    if (!path.ends_with('/'))
      lines.push_back(path + (problem ? "!" + problem->key : "=" + content));
  }
  return join(lines, " ");
}

// The archive that a line of Python writes as `out`, with `z` open on it if it is a zip.
std::string archive_from(const std::string& line) {
  const Workspace workspace;
  const Outcome outcome = run(
      workspace, "python3 -",
      "import io, tarfile, zipfile\nz = zipfile.ZipFile('out', 'w', 8)\n" + line + "\nz.close()\n");
  BOOST_REQUIRE_MESSAGE(outcome.code == 0, outcome.err);
  return workspace.read("out");
}

BOOST_AUTO_TEST_CASE(archives_open_inside_archives_up_to_the_limit) {
  std::string zip = write_zip({{"é.py", "x"}});
  for (int depth = 1; depth < limits::kArchiveDepth; ++depth) zip = write_zip({{"a.zip", zip}});
  BOOST_CHECK_EQUAL(listed(unpack_class("class", zip)), "a.zip/a.zip/a.zip/é.py=x");
  BOOST_CHECK_EQUAL(listed(unpack({{"b.ZIP", zip}})), "b.ZIP/a.zip/a.zip/a.zip/é.py=x");
  BOOST_CHECK_EQUAL(listed(unpack_class("class", write_zip({{"a.zip", zip}}))),
                    "a.zip/a.zip/a.zip/a.zip!class.archive_too_deep");
}

BOOST_AUTO_TEST_CASE(what_tools_leave_behind_is_dropped) {
  const std::string zip = write_zip({{"__MACOSX/._a.py", ""},
                                     {".DS_Store", ""},
                                     {".ipynb_checkpoints/a.ipynb", ""},
                                     {"venv/pyvenv.cfg", ""},
                                     {"venv/bin/activate_this.py", ""},
                                     {"__pycache__/a.pyc", ""},
                                     {"a.py~", ""},
                                     {"Thumbs.db", ""},
                                     {"sheets/a-retour.txt", ""},
                                     {"a.py", "x"}});
  BOOST_CHECK_EQUAL(listed(unpack_class("class", zip)), "a.py=x");
}

BOOST_AUTO_TEST_CASE(a_virtual_environment_is_dropped_without_the_work_in_its_folder) {
  const Workspace folder;
  for (const char* name :
       {"venv/pyvenv.cfg", "venv/bin/a.py", "A/pyvenv.cfg", "A/Lib/a.py", "A/m.py"}) {
    folder.write(name, "x");
  }
  const std::vector<ClassFile> files = read_class(folder.folder());
  BOOST_CHECK_EQUAL(listed(files), "A/m.py=x");
  BOOST_CHECK_EQUAL(std::ranges::count(files, "venv/", &ClassFile::path), 0);
}

BOOST_AUTO_TEST_CASE(no_name_leads_out_of_its_archive) {
  const std::string zip = archive_from(
      "for name in ['../../a.py', '/b.py', 'c\\\\..\\\\d.py']: z.writestr(name, 'x')\n"
      "link = zipfile.ZipInfo('e.py'); link.external_attr = 0o120777 << 16; z.writestr(link, 'b')");
  BOOST_CHECK_EQUAL(listed(unpack({{"p.zip", zip}})),
                    "p.zip/a.py=x p.zip/b.py=x p.zip/c/d.py=x p.zip/e.py!class.link");
}

BOOST_AUTO_TEST_CASE(names_from_a_french_windows_keep_their_accents) {
  std::string zip = write_zip({{"XlYve.py", "x"}});
  for (std::size_t at = 0; (at = zip.find("XlYve", at)) != zip.npos;) {
    zip.replace(at, 5, "\x90l\x8Ave");
  }
  BOOST_CHECK_EQUAL(listed(unpack_class("class", zip)), "Élève.py=x");
}

BOOST_AUTO_TEST_CASE(a_compressed_tar_opens_too) {
  const std::string tar = archive_from(
      "z.close(); open('a.py', 'w').write('x')\n"
      "with tarfile.open('out', 'w:gz') as t: t.add('a.py')");
  BOOST_CHECK_EQUAL(listed(unpack({{"p.tar.gz", tar}})), "p.tar.gz/a.py=x");
}

BOOST_AUTO_TEST_CASE(a_bad_archive_costs_no_other_pupil) {
  const std::string good = write_zip({{"a.py", "x"}});
  std::string locked = good;
  locked[6] |= 1;
  locked[locked.find("PK\x01\x02") + 8] |= 1;
  BOOST_CHECK_EQUAL(listed(unpack({{"a.zip", "text"}, {"b.zip", locked}, {"c.zip", good}})),
                    "a.zip!class.archive_damaged b.zip!class.archive_locked c.zip/a.py=x");
  BOOST_CHECK_EQUAL(error_code([&] { unpack_class("class", "text"); }), "class.archive_damaged");
}

BOOST_AUTO_TEST_CASE(sizes_and_counts_are_bounded) {
  const std::string zip = write_zip({{"a", std::string(1000, 'x')}, {"b", "y"}});
  const auto read = [&](std::size_t limit, Allowance allowance) {
    return listed(read_archive("z", zip, [&](std::string_view) { return limit; }, allowance));
  };
  // Each entry costs 512 bytes, even one that is not read.
  BOOST_CHECK_EQUAL(read(999, {1025, 2}), "a!class.too_large b=y");
  BOOST_CHECK_EQUAL(error_code([&] { read(1000, {2025, 2}); }), "none");
  BOOST_CHECK_EQUAL(error_code([&] { read(1000, {2024, 2}); }), "class.archive_too_large");
  BOOST_CHECK_EQUAL(error_code([&] { read(1000, {2025, 1}); }), "class.archive_too_large");
}

BOOST_AUTO_TEST_SUITE_END()
