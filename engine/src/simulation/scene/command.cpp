#include "muster/scene/command.hpp"

#include "muster/config/json.hpp"

namespace muster {
namespace {

void set_origins(Value& value, const std::string& origin) {
  value.origin = origin;
  if (auto* list = value.as<Value::List>()) {
    for (Value& item : *list) set_origins(item, origin);
  } else if (auto* table = value.as<Value::Table>()) {
    for (Value::Entry& entry : *table) set_origins(entry.value, origin);
  }
}

}  // namespace

void CommandTable::insert(Kind kind) {
  if (std::ranges::count(names_.names, kind.name) > 0) misuse({"two commands are named ", kind.name});
  names_.names.emplace_back(kind.name);
  kinds_.push_back(std::move(kind));
}

CommandTable& CommandTable::reads_files() {
  if (kinds_.empty()) misuse({"add a command before saying that it reads files"});
  kinds_.back().reads_files = true;
  return *this;
}

void CommandTable::tell_restored(const World& world) const {
  for (const auto& notice : notices_) notice(world);
}

void CommandTable::declare_head(Form& form, std::uint64_t& tick, std::size_t& kind) const {
  form.required("tick", tick, Whole{0, INT64_MAX}, "The tick at whose start it takes effect.");
  form.required("do", kind, names_, "The command.");
}

std::size_t CommandTable::number_of(std::string_view name) const {
  const auto number = static_cast<std::size_t>(std::ranges::find(kinds_, name, &Kind::name) - kinds_.begin());
  if (number == kinds_.size()) misuse({"the scene has no command ", name, "; add it to its CommandTable"});
  return number;
}

std::size_t CommandTable::number_in(const Value& line) const {
  const Place place{line, ""};
  const Value* name = line.find("do");
  if (name == nullptr) place.refuse("has no \"do\"", R"(write a command as {"tick": 0, "do": NAME, ...})");
  std::size_t number = 0;
  names_.read({*name, "do"}, number);
  return number;
}

bool CommandTable::is_move(const Value& line) const { return kinds_[number_in(line)].seat != nullptr; }

Command CommandTable::read(const Value& line) const {
  std::size_t number = number_in(line);
  const Kind& kind = kinds_[number];
  std::uint64_t tick = 0;
  std::any fields = kind.defaults;
  Form::read({line, ""}, [&](Form& form) {
    declare_head(form, tick, number);
    kind.declare(form, fields);
  });
  const auto kept = std::make_shared<const std::any>(std::move(fields));
  return {tick,
          kind.name,
          [this, number, kept](World& world, Random random) {
            return kinds_[number].apply(world, *kept, random);
          },
          [this, number, kept, tick] { return to_json(write(tick, number, *kept)); },
          kind.reads_files,
          false,
          kind.seat ? std::optional(kind.seat(*kept)) : std::nullopt};
}

Command CommandTable::reread(const Value& line) const {
  const std::unique_ptr<bool, void (*)(bool*)> during(&rereading_, [](bool* flag) { *flag = false; });
  rereading_ = true;
  return read(line);
}

Value CommandTable::write(std::uint64_t tick, std::size_t kind, std::any fields) const {
  return Form::write([&](Form& form) {
    declare_head(form, tick, kind);
    kinds_[kind].declare(form, fields);
  });
}

Command CommandTable::make_erased(std::uint64_t tick, std::string_view name, std::any fields) const {
  Value line = write(tick, number_of(name), std::move(fields));
  set_origins(line, "the command " + in_quotes(name));
  return read(line);
}

std::vector<CommandReference> CommandTable::reference() const {
  std::vector<CommandReference> commands;
  for (const Kind& kind : kinds_) {
    std::any fields = kind.defaults;
    commands.push_back(
        {kind.name, kind.help, Form::reference([&](Form& form) { kind.declare(form, fields); })});
  }
  return commands;
}

}  // namespace muster
