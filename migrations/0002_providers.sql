CREATE TABLE "reembed"."provider_paces" (
	"account" text COLLATE "C" PRIMARY KEY NOT NULL,
	"free_at" timestamp with time zone DEFAULT now() NOT NULL,
	"live_free_at" timestamp with time zone DEFAULT now() NOT NULL,
	"requests_per_minute" double precision,
	"tokens_per_minute" double precision
);
--> statement-breakpoint
CREATE TABLE "reembed"."provider_pauses" (
	"scope" text COLLATE "C" NOT NULL,
	"cause" text COLLATE "C" NOT NULL,
	"model" text NOT NULL,
	"reason" text NOT NULL,
	"until" timestamp with time zone NOT NULL,
	"failures" integer NOT NULL,
	CONSTRAINT "provider_pauses_scope_cause_pk" PRIMARY KEY("scope","cause")
);
--> statement-breakpoint
CREATE TABLE "reembed"."spending" (
	"day" date PRIMARY KEY NOT NULL,
	"tokens" double precision NOT NULL,
	"dollars" double precision NOT NULL
);
