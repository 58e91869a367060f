muster_library(wordfire_sim
  SOURCES alphabets.cpp check.cpp commands.cpp damage.cpp deck.cpp enemies.cpp input.cpp lanes.cpp list_messages.cpp
          list_rows.cpp matching.cpp scene.cpp spelling.cpp statistics.cpp waves.cpp word_cleaning.cpp word_list.cpp
  PUBLIC muster::simulation
  PRIVATE fmt::fmt nlohmann_json::nlohmann_json PkgConfig::utf8proc)
muster_embed(muster_wordfire_sim english_words ../data/en.txt)
muster_embed(muster_wordfire_sim russian_words ../data/ru.txt)
muster_embed(muster_wordfire_sim german_words ../data/de.txt)
