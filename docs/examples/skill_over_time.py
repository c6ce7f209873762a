"""Reviews a diary of Wordle games, and draws skill and luck over time.

Usage: python3 skill_over_time.py games.csv skill.png
"""

import sys

import pandas  # type: ignore[import]

import motus

if __name__ == "__main__":
    diary = pandas.read_csv(sys.argv[1], parse_dates=["date"])
    reviews = motus.review_games(diary.to_dict("records"), game="wordle")
    summary = reviews.to_pandas().set_index("date").sort_index()
    print(summary[["target", "guesses", "skill", "luck"]])

    week = summary[["skill", "luck"]].rolling("7D").mean()
    axes = week.plot(title="Mean of the last seven days", ylim=(0, 100), marker="o")
    axes.figure.savefig(sys.argv[2])
