#include <boost/algorithm/string/replace.hpp>

#include "words/reading.hpp"

BOOST_AUTO_TEST_SUITE(list_forms_test)

using namespace motus;
using namespace motus::test;

BOOST_AUTO_TEST_CASE(spaces_case_accents_and_comments_change_nothing) {
  check_forms({
      {" chat \n\n\tChien\u00A0\r\nCHAT", "CHAT CHIEN"},
      {"# animaux\nchat # félin\nchien\t# canin\n", "CHAT CHIEN"},
      {"cœur\rCæcum\re\u0301te\u0301\r", "CAECUM COEUR ETE"},
      {"\uFEFFchat\n\uFEFFchien\n", "CHAT CHIEN"},
      {"```text\nchat\nchien\n```\n", "CHAT CHIEN"},
      {"\"chat\"\n'chien'\n« lapin »\n", "CHAT CHIEN LAPIN"},
      {"chat,\nchien,\nlapin\n", "CHAT CHIEN LAPIN"},
      {"\"chat\",\n\"chien\",\n", "CHAT CHIEN"},
  });
}

BOOST_AUTO_TEST_CASE(bullets_and_numbers_are_not_part_of_a_word) {
  check_forms({
      {"- chat\n* chien\n• lapin\n", "CHAT CHIEN LAPIN"},
      {"1. chat\n2) chien\n3.lapin\n", "CHAT CHIEN LAPIN"},
      {"1 - chat\n2 - chien\n", "CHAT CHIEN"},
      {"1 chat\n2 chien\n", "CHAT CHIEN"},
      {"1.\tchat\n2.\tchien\n", "CHAT CHIEN"},
      {"2\nchat\nchien\n", "CHAT CHIEN"},
  });
}

BOOST_AUTO_TEST_CASE(a_title_gives_no_word) {
  check_forms({
      {"Liste de mots\nchat\nchien\n", "CHAT CHIEN"},
      {"Liste de mots pour le jeu, niveau 1\n\nchat\nchien\n", "CHAT CHIEN"},
      {"MA LISTE\nchat chien lapin\n", "CHAT CHIEN LAPIN"},
      {"Animaux familiers\nchat chien lapin\nrat\n", "CHAT CHIEN LAPIN RAT"},
      {"Animaux :\nchat\nchien\n", "CHAT CHIEN"},
      {"Animaux\n=======\nchat\nchien\n", "CHAT CHIEN"},
      {"Mots\n\nchat\nchien\n", "CHAT CHIEN"},
      {"Animaux\n\nmot;freq\nchat;12\n", "CHAT=12"},
      {"Animaux de la ferme\nchat chien lapin\n", "CHAT CHIEN LAPIN"},
      {"Animaux domestiques\n\nchat chien lapin\n", "CHAT CHIEN LAPIN"},
      {"Animaux : chat, chien, lapin\n", "CHAT CHIEN LAPIN"},
      {"Mes animaux : chat chien lapin\n", "CHAT CHIEN LAPIN"},
      {"Semaine 1 : chat, chien\nSemaine 2 : loup, ours, rat\n", "CHAT CHIEN LOUP OURS RAT"},
      {"Semaine 1 : chat chien\nSemaine 2 : loup ours rat\n", "CHAT CHIEN LOUP OURS RAT", "all"},
      {"Ferme : chat, chien\nZoo : loup, ours, rat\n", "list.ambiguous"},
      {"Ferme : chat, chien\nZoo : loup, ours, rat\n", "CHAT CHIEN LOUP OURS RAT", "2"},
      {"Mots français courants\nchat\n", "CHAT"},
      {"MES ANIMAUX PREFERES\nchat\nchien\n", "CHAT CHIEN"},
      {"Liste de mots\n['chat', 'chien']\n", "CHAT CHIEN"},
      {"Animaux;\n;\nmot;freq\nchat;12\nchien;7\n", "CHAT=12 CHIEN=7"},
      {"Auteur;Dupont\nDate;2024-01-31\n\nmot;freq\nchat;12\nchien;7\n", "CHAT=12 CHIEN=7"},
      {"Version;3\nmot;freq\nchat;12\nchien;7\n", "CHAT=12 CHIEN=7"},
  });
}

BOOST_AUTO_TEST_CASE(a_first_line_that_is_a_word_stays_one) {
  check_forms({
      {"mot\nchat\n", "CHAT MOT"},
      {"WORD\nCHAT\n", "CHAT WORD"},
      {"liste\n\nchat\n\nchien\n", "CHAT CHIEN LISTE"},
      {"Chat\n\nchien\nLAPIN\n", "CHAT CHIEN LAPIN"},
      {"note page date", "DATE NOTE PAGE"},
      {"chat;#DIV/0!\nchien;7\nlapin;4\n", "CHAT=0 CHIEN=7 LAPIN=4"},
      {"Aaron\nchat\n", "AARON CHAT"},
      {"mot 12\nchat 7\n", "CHAT=7 MOT=12"},
      {"Mots 12\nChat 7\n", "CHAT=7 MOTS=12"},
      {"liste,12\nchat,7\n", "CHAT=7 LISTE=12"},
      {"mot, chat, chien\n", "CHAT CHIEN MOT"},
      {"mot;nom\nchat;nom\nboire;verbe\n", "BOIRE CHAT MOT"},
      {"liste livre lampe\nchat chien\n", "CHAT CHIEN LAMPE LISTE LIVRE"},
  });
}

BOOST_AUTO_TEST_CASE(an_entry_is_never_cut_into_false_words) {
  check_forms({
      {"a capella\nchat\npomme de terre\n", "CHAT"},
      {"chat\nchien\npomme de terre cuite au four\n", "CHAT CHIEN"},
      {"chat\nappareil photo\nange gardien\n", "CHAT"},
      {"arc-en-ciel\naujourd'hui\nl’eau\nchat\nmp3\n", "CHAT"},
      {"chat, pomme de terre, chien\n", "CHAT CHIEN"},
      {"chat \"pomme de terre\" chien lapin\n", "CHAT CHIEN LAPIN"},
      {"chat 12\npomme de terre 9\nchien 7\n", "CHAT=12 CHIEN=7"},
      {"[Animaux]\nchat\nchien\n", "CHAT CHIEN"},
      {"chat\nchien\nacteur/actrice\n", "CHAT CHIEN"},
      {"chat\nŽcole\nÃ©cole\n\uFFFDcole\n", "CHAT"},
  });
}

BOOST_AUTO_TEST_CASE(several_words_may_share_a_line) {
  check_forms({
      {"chat chien lapin", "CHAT CHIEN LAPIN"},
      {"chat,chien,\nlapin,rat,\n", "CHAT CHIEN LAPIN RAT"},
      {"chat chien", "CHAT CHIEN"},
      {"chat,chien;lapin", "CHAT CHIEN LAPIN"},
      {"chat; chien; lapin;", "CHAT CHIEN LAPIN"},
      {"chat\tchien\tlapin", "CHAT CHIEN LAPIN"},
      {R"("chat", "chien", "lapin")", "CHAT CHIEN LAPIN"},
      {"'chat' 'chien' 'lapin'", "CHAT CHIEN LAPIN"},
      {"chat, chien,\nlapin\n", "CHAT CHIEN LAPIN"},
      {"chat chien lapin\nours\n", "CHAT CHIEN LAPIN OURS"},
      {"chat,ours,lion,rat\nloup,cerf,veau,oie\n", "CERF CHAT LION LOUP OIE OURS RAT VEAU"},
      {"chat,ours,lion\nloup,cerf,veau\n", "list.ambiguous"},
      {"« chat » « appareil photo » « chien » « rat »", "CHAT CHIEN RAT"},
      {"chat chien lapin\nours,loup;rat\n", "CHAT CHIEN LAPIN LOUP OURS RAT"},
      {"chat chien lapin # mes animaux\n", "CHAT CHIEN LAPIN"},
  });
}

BOOST_AUTO_TEST_CASE(counts_are_kept_as_weights) {
  check_forms({
      {"chat 12\nchien 7\n", "CHAT=12 CHIEN=7"},
      {"     12 chat\n      7 chien\n", "CHAT=12 CHIEN=7"},
      {"mot fréquence\nchat 12\nchien 7\n", "CHAT=12 CHIEN=7"},
      {"chat: 12\nchien: 7\n", "CHAT=12 CHIEN=7"},
      {"chat 5\nchien 7\nChat 7\n", "CHAT=12 CHIEN=7"},
      {"chat 12 # note\nchien 7\n", "CHAT=12 CHIEN=7"},
      {"chat 12", "CHAT=12"},
      {"chat 12\nchien\n", "CHAT=12 CHIEN=0"},
      {"1 chat 12\n2 chien 7\n", "CHAT=12 CHIEN=7"},
      {"word,word count\nchat,1\nchien,2\n", "CHAT=1 CHIEN=2"},
      {"chat 30\nchien 20\nloup 10\nours 0\n", "CHAT=30 CHIEN=20 LOUP=10 OURS=0"},
  });
}

BOOST_AUTO_TEST_CASE(numbers_are_read_in_french_and_in_english) {
  check_forms({
      {"chat;12,5\nchien;0,125\n", "CHAT=12.5 CHIEN=0.125"},
      {"chat 12,5\nchien 7\n", "CHAT=12.5 CHIEN=7"},
      {"chat,\"12,5\"\nchien,7\n", "CHAT=12.5 CHIEN=7"},
      {"mot,freq\nchat,12,5\nchien,7\n", "CHAT=12.5 CHIEN=7"},
      {"mot,freq,genre\nchat,0,5,m\nchien,7,m\n", "CHAT=0.5 CHIEN=7"},
      {"mot,rang,freq\nchat,1,12,5\nchien,2,7\n", "CHAT=12.5 CHIEN=7"},
      {"mot,freq,rang\nchat,0,2\nchien,7,1\n", "CHAT=0 CHIEN=7"},
      {"freq,mot\n0,5,chat\n7,chien\n", "CHAT=0.5 CHIEN=7"},
      {"word,count\nchat,3,456,000\nchien,1,234\nloup,7\n", "CHAT=3456000 CHIEN=1234 LOUP=7"},
      {"chat 1 234\nchien 7\n", "CHAT=1234 CHIEN=7"},
      {"chat;1\u202F234,5\nchien;7\n", "CHAT=1234.5 CHIEN=7"},
      {"chat;1,234\nchien;7,5\n", "CHAT=1.234 CHIEN=7.5"},
      {"chat;1.125\nchien;0.500\n", "CHAT=1.125 CHIEN=0.5"},
      {"chat;1.234.567\nchien;7.000\n", "CHAT=1234567 CHIEN=7000"},
      {"chat\t1.2e1\nchien\t7 %\n", "CHAT=12 CHIEN=7"},
      {"chat;n/a\nchien;7\nlapin;-1\n", "CHAT=0 CHIEN=7 LAPIN=0"},
  });
}

BOOST_AUTO_TEST_CASE(a_number_is_not_a_frequency) {
  check_forms({
      {"1;chat\n2;chien\n", "CHAT CHIEN"},
      {"chat;2\nchien;1\nlapin;3\n", "CHAT CHIEN LAPIN"},
      {"104;chat\n230;chien\n", "CHAT CHIEN"},
      {"mot;rang\nchat;12\nchien;7\n", "CHAT CHIEN"},
      {"id,word,count\n9,chat,12\n4,chien,7\n", "CHAT=12 CHIEN=7"},
      {"chat;4\nchien;5\nours;4\n", "CHAT CHIEN OURS"},
      {"mot;nombre de lettres\nchat;4\nchien;5\n", "CHAT CHIEN"},
      {",mot,score\n0,chat,12\n1,chien,7\n", "CHAT CHIEN"},
      {"word,guess count\nchat,4\nchien,3\n", "CHAT CHIEN"},
      {"chat NOM 12\nchien NOM 7\n", "CHAT CHIEN"},
      {"chat,30,3\nchien,12,4\n", "CHAT CHIEN"},
      {"chat 230\nchien 229\nloup 227\nours 220\n", "CHAT CHIEN LOUP OURS"},
      {"chat 1546\nchien 1545\nloup 1544\n", "CHAT CHIEN LOUP"},
      {"chat 30\nchien 31\nloup 1\nours 2\n", "CHAT CHIEN LOUP OURS"},
      {"chat;1\nchien;1\nloup;2\nours;2\n", "CHAT CHIEN LOUP OURS"},
      {"chat,1774828800\nchien,1674828800\nloup,1774928800\n", "CHAT CHIEN LOUP"},
      {"Wordle #1514 chat\nWordle #1515 chien\n", "CHAT CHIEN"},
      {R"({"chat": 1, "chien": 1})", "CHAT CHIEN"},
      {R"([{"word": "chat", "day": 9}, {"word": "chien", "day": 4}])", "CHAT CHIEN"},
  });
  const std::string rising = "chat 1\nchien 8\nloup 90\nours 700\n";
  BOOST_CHECK_EQUAL(read_as(rising), "list.weights_or_not");
  BOOST_CHECK_EQUAL(read_with(rising, {.weights_column = "2"}), "CHAT=1 CHIEN=8 LOUP=90 OURS=700");
  BOOST_CHECK_EQUAL(read_with(rising, {.weights_column = "none"}), "CHAT CHIEN LOUP OURS");
}

BOOST_AUTO_TEST_CASE(a_spelling_list_gives_its_words_without_their_articles) {
  check_forms({
      {"un lapin, la salade, demain", "DEMAIN LAPIN SALADE"},
      {"un lapin\nl'école\nil se couche\npomme de terre\n", "COUCHE ECOLE LAPIN"},
      {R"(["alors", "un dindon"])", "ALORS DINDON"},
      {"Semaine 1\nun lapin\nla salade\n\nSemaine 2\nle chat\n", "CHAT LAPIN SALADE"},
      {"Un lapin\nla salade\n", "list.title_or_word"},
      {"the cat\nto eat\n", "CAT EAT"},
  });
  BOOST_CHECK_EQUAL(read_as(repeated("chat\n", 100) + "la plupart\nl'eau\n"), "CHAT");
  BOOST_CHECK_EQUAL(parse_list("un lapin\nla salade\n", "", {"", true}).compounds.at(0),
                    "LA SALADE");
}

BOOST_AUTO_TEST_CASE(a_number_sign_starts_no_comment_where_a_table_needs_it) {
  check_forms({
      {"#,mot\n#1514,chat\n#1515,chien\n", "CHAT CHIEN"},
      {"date,# of tries,mot\n1/3,4,chat\n2/3,3,chien\n", "CHAT CHIEN", "mot"},
      {"grille # du jour;mot\n14;chat\n15;chien # bis\n", "CHAT CHIEN", "mot"},
  });
}

BOOST_AUTO_TEST_CASE(a_table_is_read_as_a_spreadsheet_saves_it) {
  check_forms({
      {"mot,fréquence\nchat,12\nchien,7\n", "CHAT=12 CHIEN=7"},
      {"sep=;\r\nmot;freq\r\nchat;12\r\nchien;7\r\n", "CHAT=12 CHIEN=7"},
      {";;;\n;mot;;freq\n;chat;;12\n;;;\n;chien;;7\n;;;\n", "CHAT=12 CHIEN=7"},
      {"freq\tortho\n12\tchat\n7\tchien\n", "CHAT=12 CHIEN=7"},
      {"animal;usage\nchat;12\nchien;7\n", "CHAT=12 CHIEN=7"},
      {"mot,sens\nchat,\"petit\nfélin, dit \"\"minet\"\"\"\nchien,\"canin;\nfidèle\"\n",
       "CHAT CHIEN"},
      {"mot;freq\nchat;12\nmot;freq\nchien;7\n", "CHAT=12 CHIEN=7"},
      {"mot;freq\nchat;12\nchien;7\nTotal;19\n", "CHAT=12 CHIEN=7"},
      {"mot;freq\nchat;12\nchien;7\ntotal;3\n", "CHAT=12 CHIEN=7 TOTAL=3"},
      {"mot;semaine\nchat;12\nchien;7\nTotal;19\n", "CHAT CHIEN"},
      {"Details;Values\nmot;semaine\nchat;12\nchien;7\n", "CHAT CHIEN"},
      {"mot;freq\nchat;１２\n", "CHAT=12"},
      {"| mot | freq |\n|---|---|\n| chat | 12 |\n| chien | 7 |\n", "CHAT=12 CHIEN=7"},
      {"chat\t12\n\"\t9\nchien\t7\n\"\t3\n", "CHAT=12 CHIEN=7"},
      {"mot;\nchat;\nchien;\n", "CHAT CHIEN"},
      {"ortho\tlemme\tfreqlemfilms\tfreqfilms\nchats\tchat\t30\t12\n", "CHATS=12"},
  });
}

BOOST_AUTO_TEST_CASE(a_header_without_rows_gives_no_word) {
  check_forms({
      {"mot;nature\n", "list.empty"},
      {"Number,ID,Answer,Date\n", "list.empty"},
      {"word,is_used,generated\n", "list.title_or_word"},
      {"français;anglais\n;\n", "list.empty"},
      {"mot;sens\n", "list.title_or_word"},
      {"date,grille #,mot\n", "list.title_or_word"},
  });
  BOOST_CHECK_EQUAL(read_as("mot,sens,image\n", "", "a.csv"), "list.title_or_word");
  BOOST_CHECK_EQUAL(read_with("mot;sens\n", {.has_title = false}), "MOT SENS");
  BOOST_CHECK_EQUAL(read_with("mot;sens\n", {.has_title = true}), "list.empty");
}

BOOST_AUTO_TEST_CASE(a_second_column_gives_no_word) {
  check_forms({
      {"mot,lemme\nchats,chat\nchiens,chien\n", "CHATS CHIENS"},
      {"chat;nom\nboire;verbe\n", "BOIRE CHAT"},
      {"chat,petit félin\nchien,animal fidèle\n", "CHAT CHIEN"},
      {"chat (nm)\nchien (nm)\n", "CHAT CHIEN"},
      {"chat : petit félin\nchien : animal fidèle\n", "CHAT CHIEN"},
      {"- word: chat\n  hint: miaou\n- word: chien\n  hint: ouaf\n", "CHAT CHIEN"},
      {"mot;nature\nchat;nom\n;verbe\n", "CHAT"},
      {"chat;facile\nchien;facile\nlapin;dur\nours;facile\n", "CHAT CHIEN LAPIN OURS"},
      {"mot;couleur\nchat;noir\nchien;blanc\n", "CHAT CHIEN"},
      {"chat = cat\nchien = dog\n", "list.ambiguous"},
      {"nature;freq\nnom;12\nverbe;7\n", "list.no_word_column"},
      {"chat,cat\nchien,dog\n", "list.ambiguous"},
      {"français;anglais\nchat;cat\nchien;dog\n", "list.ambiguous"},
      {"mot;anglais\nchat;cat\nchien;dog\n", "list.ambiguous"},
      {"chat;cat\nchien;dog\nloup\n", "list.ambiguous"},
      {"chat;кот\nchien;пёс\n", "list.ambiguous"},
      {"chat\tcat\t12\nchien\tdog\t7\n", "list.ambiguous"},
  });
  std::string noted = "chat,Français\n";
  for (char letter = 'a'; letter <= 'z'; ++letter) noted += std::string(3, letter) + ",\n";
  BOOST_CHECK_EQUAL(parse_list(noted, "dico.csv").list.words.size(), 27);
  const std::string padded = boost::replace_all_copy(noted, "\n", ",\n");
  BOOST_CHECK_EQUAL(parse_list(padded, "dico.csv").list.words.size(), 27);
}

BOOST_AUTO_TEST_CASE(the_user_may_name_the_column) {
  check_forms({
      {"chat,cat\nchien,dog\n", "CAT DOG", "2"},
      {"chat,cat\nchien,dog\n", "CAT CHAT CHIEN DOG", "all"},
      {"Français;anglais\nchat;cat\nchien;dog\n", "CHAT CHIEN", "francais"},
      {"ferme;zoo\nchat;lion\nchien;ours\n", "CHAT CHIEN", "ferme"},
      {"mot,lemme\nchats,chat\nchiens,chien\n", "CHAT CHIEN", "2"},
      {"mot\nchat\nchien\n", "CHAT CHIEN", "mot"},
      {"mot,freq\nchat,12\n", "list.no_column", "lemme"},
      {R"([{"fr": "chat", "en": "cat"}])", "CAT", "en"},
      {R"({"ferme": ["chat"], "zoo": ["lion"]})", "LION", "zoo"},
      {R"({"ferme": ["chat"], "zoo": ["lion"]})", "CHAT LION", "all"},
  });
}

BOOST_AUTO_TEST_CASE(json_is_read_in_its_usual_shapes) {
  check_forms({
      {R"(["chat", "chien", null])", "CHAT CHIEN"},
      {"// note\n[\n \"\\u00e9t\\u00e9\",\n \"chat\",\n]", "CHAT ETE"},
      {R"([["chat", "chien"], ["lapin"]])", "CHAT CHIEN LAPIN"},
      {R"([["chat", 12], ["chien", 7]])", "CHAT=12 CHIEN=7"},
      {R"({"chat": 12, "chien": 7})", "CHAT=12 CHIEN=7"},
      {R"([{"id": 1, "word": "chat", "count": 12}, {"count": 7, "word": "chien", "tags": ["ami"]}])",
       "CHAT=12 CHIEN=7"},
      {R"([{"animal": "chat"}, {"animal": "chien"}])", "CHAT CHIEN"},
      {"{\"mot\": \"chat\"}\n{\"mot\": \"chien\"}\n", "CHAT CHIEN"},
      {R"({"chat": ["félin"], "loup": ["canin"], "rat": ["rongeur"]})", "CHAT LOUP RAT", "keys"},
      {R"({"chat": true, "chien": false})", "CHAT CHIEN"},
      {R"([{"word": "chat", "synonyms": ["minet"]}, {"word": "loup"}])", "CHAT LOUP"},
      {R"({"version": 2, "words": []})", "list.empty"},
      {R"({"titre": "Animaux", "tags": ["zoo"], "mots": ["chat", "chien"]})", "CHAT CHIEN"},
      {R"({"4": ["chat"], "5": ["chien"]})", "CHAT CHIEN"},
      {R"({"data": {"items": ["chat", "chien"]}})", "CHAT CHIEN"},
      {R"([{"theme": "ferme", "mots": ["chat"]}, {"theme": "ville", "mots": ["chien"]}])",
       "CHAT CHIEN", "mots"},
      {R"({"chat": {"freq": 12}, "chien": {"freq": 7}})", "CHAT=12 CHIEN=7"},
      {R"({"ferme": ["chat"], "zoo": ["lion"]})", "list.ambiguous"},
  });
}

BOOST_AUTO_TEST_CASE(a_pasted_python_list_gives_its_strings_only) {
  check_forms({
      {"mots = ['chat', \"chien\",  # amis\n  u'lapin']\n", "CHAT CHIEN LAPIN"},
      {"import random\n\nLEXIQUE: list[str] = ('chat', 'chien')\nnom = 'Paul'\nessais = "
       "[]\nprint(LEXIQUE)\n",
       "CHAT CHIEN"},
      {"const mots = ['chat', 'chien'];", "CHAT CHIEN"},
      {"mots = set(['chat', autre, 'chien'])", "CHAT CHIEN"},
      {"['chat', 'aujourd'hui', 'l\\'eau', 'chien']", "CHAT CHIEN"},
      {"mots = [‘chat’, “chien”]", "CHAT CHIEN"},
      {"('chat', 12)\n('chien', 7)\n", "CHAT=12 CHIEN=7"},
      {"{chat: 12, chien: 7}", "CHAT=12 CHIEN=7"},
      {"[chat, chien]", "CHAT CHIEN"},
      {"mots = 'chat chien'.split()", "CHAT CHIEN"},
      {"mots = \"\"\"\nchat\nchien\n\"\"\".split()\n", "CHAT CHIEN"},
      {"mots4 = ['chat']\nmots5 = ['chien']\ntous = [mots4, mots5]\n", "CHAT CHIEN"},
  });
}

BOOST_AUTO_TEST_CASE(hunspell_gives_its_stems_without_flags) {
  check_forms({
      {"3\nchat/SM po:nom\nchien po:nom\nlapin\tis:mas\n", "CHAT CHIEN LAPIN"},
      {"2\n\tnote de licence\nchat/AB\nchien\n", "CHAT CHIEN"},
      {"chat/AB\nchien/12,7\n", "CHAT CHIEN"},
      {"3\nchat/AB\nkm\\/h/CD\nSan Marino/EF\n", "CHAT"},
  });
}

BOOST_AUTO_TEST_CASE(hunspell_is_seen_however_late_its_flags_come) {
  const std::string names = "900\n" + repeated("Madrid\n", 800);
  BOOST_CHECK_EQUAL(read_as(names + repeated("gato/S\n", 100)), "GATO MADRID");
  BOOST_CHECK_EQUAL(read_as(names + "gato/S\n", "", "es.dic"), "GATO MADRID");
  BOOST_CHECK_EQUAL(read_as(names + "acteur/actrice\n"), "MADRID");
  BOOST_CHECK_EQUAL(read_as("2\n(\t[CAT=punct]\ngato/p\t[CAT=nc,G=m]\n"), "GATO");
}

std::string note_on(const std::string& text, const ListOptions& options = {}) {
  return short_account("f", parse_list(text, "f", options).account, Language::english);
}

BOOST_AUTO_TEST_CASE(a_first_line_that_may_be_a_title_or_a_word_is_a_question) {
  for (const char* text :
       {"Paris\n\nchat\nchien\n", "PARIS\n\nchat\nchien\n", "Paris\nchat, chien, chat\n"}) {
    BOOST_CHECK_EQUAL(read_as(text), "list.title_or_word");
    BOOST_CHECK_EQUAL(read_with(text, {.has_title = true}), "CHAT CHIEN");
    BOOST_CHECK_EQUAL(read_with(text, {.has_title = false}), "CHAT CHIEN PARIS");
    BOOST_CHECK_EQUAL(read_with(text, {.is_doubtful_title = true}), "CHAT CHIEN");
  }
  BOOST_CHECK_EQUAL(read_with("chat\nchien\n", {.is_doubtful_title = true}), "CHAT CHIEN");
  CHECK_CONTAINS(note_on("Liste\n\nchat\nchien\n"), "\"Liste\", is not read as words");
  BOOST_CHECK_EQUAL(read_with("mot\nchat\n", {.has_title = false}, "a.csv"), "CHAT MOT");
  BOOST_CHECK_EQUAL(read_with("Banane\nchat 12\nchien 7\n", {.has_title = false}),
                    "BANANE=0 CHAT=12 CHIEN=7");
}

BOOST_AUTO_TEST_CASE(a_number_that_reads_in_two_ways_is_a_question) {
  const char* const cases[][3] = {
      {"chat;1,234\nloup;7\n", "CHAT=1.234 LOUP=7", "CHAT=1234 LOUP=7"},
      {"chat;1.234\nloup;7\n", "CHAT=1234 LOUP=7", "CHAT=1.234 LOUP=7"}};
  for (const auto& [text, with_comma, with_point] : cases) {
    BOOST_CHECK_EQUAL(read_as(text), "list.decimal");
    BOOST_CHECK_EQUAL(read_with(text, {.has_decimal_comma = true}), with_comma);
    BOOST_CHECK_EQUAL(read_with(text, {.has_decimal_comma = false}), with_point);
  }
  BOOST_CHECK_EQUAL(read_with("chat,0,5\nloup,7\n", {.has_decimal_comma = true}),
                    "CHAT=0.5 LOUP=7");
  for (const char* text : {"chat;1,234\nloup;7,5\n", "mot,freq\nchat,0,5\n", "chat 1.5\n"}) {
    BOOST_CHECK_EQUAL(note_on(text), "");
  }
}

BOOST_AUTO_TEST_CASE(a_lone_heading_is_one_only_in_a_csv_file) {
  BOOST_CHECK_EQUAL(read_as("mot\nchat\n", "", "MOTS.CSV"), "CHAT");
  BOOST_CHECK_EQUAL(read_as("chien\nchat\n", "", "mots.csv"), "CHAT CHIEN");
  BOOST_CHECK(parse_list("mot\nchat\n", "mots.csv").account.headers.at(0).guessed);
}

BOOST_AUTO_TEST_CASE(each_skipped_entry_has_its_line_and_its_reason) {
  const ListAccount account = account_of(
      "Liste de mots\r\n\r\nchat\r\nporte-clé\nl'eau\rà la\n1er\nкот\n\uFFFDté\netc.\nà\nCHAT\n");
  BOOST_REQUIRE_EQUAL(account.skipped.size(), kSkipReasons);
  for (std::size_t i = 0; i < kSkipReasons; ++i) {
    BOOST_CHECK_EQUAL(static_cast<std::size_t>(account.skipped[i].reason), i);
    BOOST_CHECK_EQUAL(account.skipped[i].line, i + 4);
  }
  BOOST_CHECK_EQUAL(account.skipped[0].text, "porte-clé");
  BOOST_CHECK_EQUAL(account.titles.at(0).line, 1);
  BOOST_CHECK_EQUAL(account.duplicates, 1);
}

BOOST_AUTO_TEST_CASE(lines_are_counted_through_quotes_brackets_and_the_fast_path) {
  BOOST_CHECK_EQUAL(account_of("mot,sens\nchat,\"a\r\nb\"\nx-y,c\n").skipped.at(0).line, 4);
  BOOST_CHECK_EQUAL(account_of("[\r\n'chat', # a\n\n'x-y']").skipped.at(0).line, 4);
  const std::string clean = repeated("chat\r\n", 500);
  BOOST_CHECK_EQUAL(account_of(clean + "x-y\n" + clean).skipped.at(0).line, 501);
}

BOOST_AUTO_TEST_CASE(compounds_are_kept_on_request) {
  const ListReading reading = parse_list(
      "arc-en-ciel\nporte‑clé\nchat\nARC-EN-CIEL\n-ment\nc'est-à-dire\n", "", {"", true});
  BOOST_CHECK_EQUAL(join(reading.compounds, " "), "ARC-EN-CIEL C'EST-A-DIRE PORTE-CLE");
  BOOST_CHECK_EQUAL(reading.account.skipped_count(), 1);
  BOOST_CHECK_EQUAL(reading.account.duplicates, 1);
  BOOST_CHECK_EQUAL(parse_list("arc-en-ciel", "", {"", true}).compounds.size(), 1);
}

BOOST_AUTO_TEST_CASE(a_reader_of_compounds_tells_phrases_from_rows_of_words) {
  const auto phrases = [](const char* text) {
    return join(parse_list(text, "", {"", true}).compounds, "/");
  };
  BOOST_CHECK_EQUAL(phrases("petit pois\nchou rouge\n"), "CHOU ROUGE/PETIT POIS");
  BOOST_CHECK_EQUAL(phrases("Qui vivra verra\nL'union fait la force\nQui dort dîne\n"),
                    "L'UNION FAIT LA FORCE/QUI DORT DINE/QUI VIVRA VERRA");
  BOOST_CHECK_EQUAL(phrases("chat chien lapin\nvache cochon poule\n"), "");
}

BOOST_AUTO_TEST_SUITE_END()
