#include "network/cluster/worker_pool.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <utility>

#include <fmt/core.h>

#include "muster/core/error.hpp"

namespace muster::cluster {
namespace {

// How many answers may wait for an earlier one before its job is given out again.
constexpr std::size_t backlog_per_thread = 8;

// Calls `visit` until every other rank has sent a message of that kind. Other messages are dropped.
void receive_from_all(Ranks& ranks, Message::Kind kind, FunctionRef<void(const Message&)> visit) {
  for (unsigned received = 1; received < ranks.count();) {
    const std::optional<Message> message = receive(ranks);
    if (!message) std::this_thread::sleep_for(poll_interval);
    if (!message || message->kind != kind) continue;
    visit(*message);
    ++received;
  }
}

}  // namespace

WorkerPool::WorkerPool(Worker worker, Ranks* ranks) : worker_(std::move(worker)), ranks_(ranks) {
  if (ranks != nullptr && ranks->own() != 0)
    misuse({"only rank 0 makes a WorkerPool; the others call serve"});
}

WorkerPool::~WorkerPool() {
  if (ranks_ == nullptr) return;
  for (unsigned rank = 1; rank < ranks(); ++rank) send(*ranks_, rank, {Message::Kind::stop});
  receive_from_all(*ranks_, Message::Kind::stopped, [](const Message&) {});
}

void WorkerPool::start(std::optional<unsigned> threads) {
  if (!affinities_.empty()) misuse({"a WorkerPool is started only once"});
  if (threads == 0U) misuse({"a WorkerPool needs at least one thread"});
  affinities_.assign(ranks(), own_affinity());
  if (ranks_ != nullptr) handshake();

  const std::vector<unsigned> shares = threads ? std::vector(ranks(), *threads) : share_cores(affinities_);
  for (unsigned rank = 1; rank < ranks(); ++rank) send(*ranks_, rank, {Message::Kind::start, shares[rank]});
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
    send(*ranks_, rank, message);
  };
  std::ranges::for_each(rank_of_thread_, give);

  while (taken < count) {
    for (Message& message : collect()) {
      // A job that was done twice answers twice, perhaps in a later run.
      if (message.number >= first + taken) backlog.emplace(message.number - first, std::move(message.bytes));
      while (const auto next = backlog.extract(taken)) take(taken++, next.mapped());
      give(message.from);
    }
  }
  ready_ = true;
}

void WorkerPool::handshake() {
  receive_from_all(*ranks_, Message::Kind::hello, [&](const Message& message) {
    const Hello hello = decode_hello(message.bytes);
    affinities_[message.from] = hello.affinity;
    if (hello.version == worker_.version) return;
    throw std::runtime_error(
        fmt::format("{} has version {}, and rank 0 has {}; install the same on every host",
                    name_of(message.from), hello.version, worker_.version));
  });
}

// The answers that have come. Throws if a job has failed.
std::vector<Message> WorkerPool::collect() {
  std::vector<Message> messages =
      own_threads_->collect(ranks_ == nullptr ? std::chrono::hours(1) : poll_interval);
  while (auto message = ranks_ == nullptr ? std::nullopt : receive(*ranks_))
    messages.push_back(std::move(*message));
  for (const Message& message : messages) {
    if (message.kind != Message::Kind::answer)
      throw std::runtime_error(ranks() == 1 ? message.bytes : name_of(message.from) + ": " + message.bytes);
  }
  return messages;
}

std::string WorkerPool::name_of(unsigned rank) const {
  return fmt::format("rank {} on {}", rank, affinities_[rank].host);
}

void serve(const Worker& worker, Ranks& ranks) {
  send(ranks, 0, {Message::Kind::hello, 0, encode(Hello{worker.version, own_affinity()})});
  std::optional<JobThreads> threads(std::in_place, worker, 0);
  for (auto message = receive(ranks); !message || message->kind != Message::Kind::stop;
       message = receive(ranks)) {
    if (!message) {
      for (const Message& answer : threads->collect(poll_interval)) send(ranks, 0, answer);
    } else if (message->kind == Message::Kind::job) {
      threads->add(std::move(*message));
    } else {
      try {
        threads.emplace(worker, static_cast<unsigned>(message->number));
      } catch (const std::system_error& error) {
        threads.emplace(worker, 0);
        send(ranks, 0, {Message::Kind::failure, 0, std::string("no threads: ") + error.what()});
      }
    }
  }
  threads.reset();
  send(ranks, 0, {Message::Kind::stopped});
}

std::optional<unsigned> launched_processes() {
  // Slurm's comes last: under it, mpirun starts its daemons with srun, and the ranks inherit their count.
  for (const char* name : {"OMPI_COMM_WORLD_SIZE", "PMI_SIZE", "SLURM_STEP_NUM_TASKS"}) {
    const std::string text = os::environment_variable(name);
    unsigned count = 0;
    if (std::from_chars(text.data(), text.data() + text.size(), count).ec == std::errc{}) return count;
  }
  return std::nullopt;
}

std::unique_ptr<Ranks> join_launch(Connect connect) {
  const unsigned launched = launched_processes().value_or(1);
  if (launched <= 1) return nullptr;
  if (connect == nullptr) {
    throw std::runtime_error(fmt::format(
        "this is one of {} processes, but it was built without MPI; start it alone, or build it with MPI",
        launched));
  }
  std::unique_ptr<Ranks> ranks = connect();
  if (ranks->count() != launched) {
    throw std::runtime_error(fmt::format(
        "this is one of {} processes, but MPI finds {}; use the mpirun of the MPI that it was built "
        "with, or srun --mpi=pmix",
        launched, ranks->count()));
  }
  return ranks;
}

}  // namespace muster::cluster
