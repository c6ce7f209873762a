#include "teach/pupil_session.hpp"

#include <nlohmann/json.hpp>

#include "teach/python_code.hpp"

namespace motus::teach {
namespace {

constexpr std::size_t kMostSkipped = 5;
constexpr int kOpenFiles = 64;

// The runner stops the pupil's code itself. These limits are for code that it cannot interrupt.
constexpr double kCallMargin = 2;
constexpr double kLoadMargin = 5;
constexpr double kIdleSeconds = 3;

SourceFacts read_facts(const Json& json) {
  SourceFacts facts{.syntax_line = json.at("syntax_line"),
                    .syntax_error = json.at("syntax_error"),
                    .header = json.at("header"),
                    .top_level_reads = json.at("top_level_reads")};
  for (const auto& [name, function] : json.at("functions").items()) {
    facts.functions[name] = {.documented = function.at("documented"),
                             .sixes = function.at("sixes"),
                             .reads = function.at("reads"),
                             .shape = function.at("shape")};
  }
  return facts;
}

// After these the process is not worth keeping.
void throw_if_past_limit(const Json& reply) {
  for (const char* outcome : {"time", "memory", "flood"}) {
    if (reply.at("outcome") == outcome) throw Child::Silence{outcome};
  }
}

// Why `exchange` failed, or null. The pupil's code can make a reply anything at all.
template <class Exchange>
const char* failure_of(Exchange exchange) {
  try {
    exchange();
    return nullptr;
  } catch (const Child::Silence& silence) {
    return silence.outcome;
  } catch (const Json::exception&) {
    return "crashed";
  }
}

}  // namespace

PupilSession::PupilSession(const RunSettings& settings, std::string source)
    : settings_(settings), source_(std::move(source)) {
  unloadable_ = failure_of([&] { facts_ = read_facts(start()); });
}

Json PupilSession::start() {
  constexpr double kStartSeconds = 20;
  child_ = std::make_unique<Child>(settings_.sandbox.launch(runner_program()), settings_.progress);
  Json limits{{"RLIMIT_AS", kPupilMemoryBytes + 20 * settings_.word_file.size()},
              {"RLIMIT_FSIZE", kScratchBytes + settings_.word_file.size()},
              {"RLIMIT_NOFILE", kOpenFiles},
              {"RLIMIT_CORE", 0}};
  if (!settings_.sandbox.isolated()) limits["RLIMIT_NPROC"] = 0;
  child_->allow(kStartSeconds, kStartSeconds);
  child_->send({{"marker", child_->marker()},
                {"seconds", settings_.seconds},
                {"source", source_},
                {"files", {{kWordFile, settings_.word_file}}},
                {"limits", limits},
                {"packages", settings_.sandbox.packages()}});
  return child_->receive();
}

void PupilSession::load(const Case& item) {
  while (unloadable_ == nullptr) {
    Json running;
    const bool is_used = child_ && has_loaded_;
    const char* failure = failure_of([&] {
      if (!child_) start();
      Json request = load_request(item);
      request["skip"] = skipped_;
      child_->allow(kLoadMargin * settings_.seconds, kIdleSeconds);
      child_->send(request);
      Json reply = child_->receive();
      for (; reply.contains("statement"); reply = child_->receive()) {
        running = {reply.at("statement").get<int>(), reply.at("line").get<int>()};
      }
      throw_if_past_limit(reply);
      if (std::exchange(has_loaded_, true)) return;
      for (const Json& incident : reply.at("incidents")) {
        incidents_.push_back({incident.at("outcome"), incident.at("line"),
                              incident.value("error", ""), incident.at("guarded")});
      }
    });
    if (failure == nullptr) return;
    child_.reset();
    if (is_used) continue;  // An earlier call may have ruined the process, and not the file.
    if (running.is_null() || skipped_.size() == kMostSkipped) {
      unloadable_ = failure;
    } else {
      skipped_.push_back(running[0]);
      incidents_.push_back({failure, running[1]});
    }
  }
}

Json PupilSession::call(const Case& item) {
  Json request = call_request(item);
  request["stand_ins"] = Json::object();
  for (const std::string& name : stand_ins_) request["stand_ins"][name] = stand_in(name);
  child_->allow(kCallMargin * settings_.seconds, kIdleSeconds);
  child_->send(request);
  Json reply = child_->receive();
  for (std::size_t turn = 0; reply.contains("asks"); reply = child_->receive(), ++turn) {
    child_->send(turn < item.turns.size() ? Json(item.turns[turn].typed) : Json());
  }
  throw_if_past_limit(reply);
  return reply;
}

Json PupilSession::run(const Case& item) {
  if (!child_ || !reusable_ || item.needs_fresh_start()) load(item);
  reusable_ = !item.needs_fresh_start();
  Json seen;
  const char* failure = unloadable_;
  if (failure == nullptr) failure = failure_of([&] { seen = call(item); });
  if (failure == nullptr) return seen;
  child_.reset();
  return {{"outcome", failure}};
}

void PupilSession::use_stand_ins(Strings functions) {
  stand_ins_ = std::move(functions);
  child_.reset();
}

}  // namespace motus::teach
