#include "network/cluster/worker_pool.hpp"

#include <map>
#include <utility>

#include <fmt/core.h>

#include "muster/core/error.hpp"

namespace muster::cluster {
namespace {

// How many answers may wait for an earlier one before its job is given out again.
constexpr std::size_t backlog_per_thread = 8;

// Calls `visit` until every other rank has sent a message of that kind. Other messages are dropped.
void receive_from_all(Ranks& ranks, Message::Kind kind, FunctionRef<void(unsigned, const Message&)> visit) {
  for (unsigned received = 1; received < ranks.count();) {
    const std::optional<Ranks::Packet> packet = ranks.receive();
    if (!packet) {
      std::this_thread::sleep_for(poll_interval);
    } else if (const Message message = decode_message(packet->bytes); message.kind == kind) {
      visit(packet->from, message);
      ++received;
    }
  }
}

// Does what rank 0 has asked since the last call. False if that was to stop.
bool handle_messages(const Worker& worker, Ranks& ranks, std::optional<JobThreads>& threads) {
  while (const auto packet = ranks.receive()) {
    Message message = decode_message(packet->bytes);
    if (message.kind == Message::Kind::stop) return false;
    if (message.kind == Message::Kind::job && threads)
      threads->add(std::move(message));
    else if (message.kind == Message::Kind::start) {
      try {
        threads.emplace(worker, static_cast<unsigned>(message.number));
      } catch (const std::system_error& error) {
        ranks.send(0, encode(Message{Message::Kind::failure, 0, std::string("no threads: ") + error.what()}));
      }
    }
  }
  return true;
}

}  // namespace

WorkerPool::WorkerPool(Worker worker, Ranks* ranks) : worker_(std::move(worker)), ranks_(ranks) {
  if (ranks != nullptr && ranks->own() != 0)
    misuse({"only rank 0 makes a WorkerPool; the others call serve"});
}

WorkerPool::~WorkerPool() {
  if (ranks_ == nullptr) return;
  for (unsigned rank = 1; rank < ranks(); ++rank) ranks_->send(rank, encode(Message{Message::Kind::stop}));
  receive_from_all(*ranks_, Message::Kind::stopped, [](unsigned, const Message&) {});
}

void WorkerPool::start(std::optional<unsigned> threads) {
  if (!affinities_.empty()) misuse({"a WorkerPool is started only once"});
  if (threads == 0U) misuse({"a WorkerPool needs at least one thread"});
  affinities_.assign(ranks(), own_affinity());
  if (ranks_ != nullptr) handshake();

  const std::vector<unsigned> shares = threads ? std::vector(ranks(), *threads) : share_cores(affinities_);
  for (unsigned rank = 1; rank < ranks(); ++rank)
    ranks_->send(rank, encode(Message{Message::Kind::start, shares[rank]}));
  own_threads_.emplace(worker_, shares[0]);
  // In turns, so that even a few jobs spread over the hosts.
  for (unsigned thread = 0, most = std::ranges::max(shares); thread < most; ++thread) {
    for (unsigned rank = 0; rank < ranks(); ++rank) {
      if (thread < shares[rank]) rank_of_thread_.push_back(rank);
    }
  }
  ready_ = true;
}

void WorkerPool::run(std::size_t count, FunctionRef<std::string(std::size_t)> job,
                     FunctionRef<void(std::size_t, std::string_view)> take) {
  if (!std::exchange(ready_, false)) misuse({"a WorkerPool runs only after start, and not after a failure"});
  const std::uint64_t first = std::exchange(jobs_so_far_, jobs_so_far_ + count);
  std::size_t given = 0;
  std::size_t taken = 0;
  std::optional<std::size_t> repeated;
  std::map<std::size_t, std::string> backlog;  // answers that wait for an earlier one
  const auto give = [&](unsigned rank) {
    // A rank that hangs, or has lost its network, would hold back every later answer. So rank 0 does its job.
    const bool overdue =
        rank == 0 && ranks() > 1 && backlog.size() >= backlog_per_thread * threads() && repeated != taken;
    if (overdue) repeated = taken;
    if (!overdue && given == count) return;
    const std::size_t number = overdue ? taken : given++;
    Message message{Message::Kind::job, first + number, job(number)};
    if (rank == 0) return own_threads_->add(std::move(message));
    ranks_->send(rank, encode(message));
  };
  std::ranges::for_each(rank_of_thread_, give);

  while (taken < count) {
    for (auto& [rank, message] : collect()) {
      // A job that was done twice answers twice, perhaps in a later run.
      if (message.number >= first + taken) backlog.emplace(message.number - first, std::move(message.bytes));
      while (const auto next = backlog.extract(taken)) take(taken++, next.mapped());
      give(rank);
    }
  }
  ready_ = true;
}

void WorkerPool::handshake() {
  receive_from_all(*ranks_, Message::Kind::hello, [&](unsigned rank, const Message& message) {
    Hello hello = decode_hello(message.bytes);
    affinities_[rank] = std::move(hello.affinity);
    if (hello.version == worker_.version) return;
    throw std::runtime_error(
        fmt::format("{} has version {}, and rank 0 has {}; install the same on every host", name_of(rank),
                    hello.version, worker_.version));
  });
}

// The answers that have come, with their ranks. Throws if a job has failed.
std::vector<std::pair<unsigned, Message>> WorkerPool::collect() {
  std::vector<std::pair<unsigned, Message>> messages;
  while (const auto packet = ranks_ == nullptr ? std::nullopt : ranks_->receive())
    messages.emplace_back(packet->from, decode_message(packet->bytes));
  const std::chrono::milliseconds timeout = ranks_ == nullptr ? std::chrono::hours(1) : poll_interval;
  for (Message& message : own_threads_->collect(messages.empty() ? timeout : std::chrono::milliseconds(0)))
    messages.emplace_back(0, std::move(message));
  for (const auto& [rank, message] : messages) {
    if (message.kind != Message::Kind::answer)
      throw std::runtime_error(ranks() == 1 ? message.bytes : name_of(rank) + ": " + message.bytes);
  }
  return messages;
}

std::string WorkerPool::name_of(unsigned rank) const {
  return fmt::format("rank {} on {}", rank, affinities_[rank].host);
}

void serve(const Worker& worker, Ranks& ranks) {
  ranks.send(0, encode(Message{Message::Kind::hello, 0, encode(Hello{worker.version, own_affinity()})}));
  std::optional<JobThreads> threads;
  while (handle_messages(worker, ranks, threads)) {
    if (!threads) {
      std::this_thread::sleep_for(poll_interval);
      continue;
    }
    for (const Message& message : threads->collect(poll_interval)) ranks.send(0, encode(message));
  }
  threads.reset();
  ranks.send(0, encode(Message{Message::Kind::stopped}));
}

}  // namespace muster::cluster
