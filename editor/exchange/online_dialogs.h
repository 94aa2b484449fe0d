#pragma once

#include "net/trivia_db.h"

class QWidget;

// Each returns nothing if the user cancels.
namespace fairground {

[[nodiscard]] std::optional<QUrl> askForLink(QWidget* parent);
[[nodiscard]] std::optional<TriviaQuery> askForTrivia(QWidget* parent);

} // namespace fairground
